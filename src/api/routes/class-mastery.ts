export const classMasteryRoutes = {};
