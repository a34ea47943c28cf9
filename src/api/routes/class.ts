export const classRoutes = {};
