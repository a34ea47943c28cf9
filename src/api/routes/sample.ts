export const sampleRoutes = {};
