export const screens = {
  paste: () => import("./paste-screen.js"),
  export: () => import("./export-screen.js"),
};
