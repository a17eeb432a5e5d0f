/** @import {Section} from "./progress-screen.js" */

export const screens = {
  saved: () => import("./games-screen.js"),
};

/** The progress page, with a section from each feature that has one.
 * @param {(() => Promise<Section>)[]} loaders */
export async function loadProgress(loaders) {
  const loading = Promise.all(loaders.map((load) => load()));
  const [{ progressScreen }, sections] = await Promise.all([
    import("./progress-screen.js"),
    loading,
  ]);
  return { screen: progressScreen(sections) };
}
