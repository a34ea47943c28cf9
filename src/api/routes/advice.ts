export const adviceRoutes = {};
