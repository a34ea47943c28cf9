export const exportRoutes = {};
