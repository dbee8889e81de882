// A child may think for longer than a tablet stays lit.

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function keepAwake(signal) {
  /** @type {Promise<{release(): unknown} | undefined> | undefined} */
  let lock;
  const release = () => lock?.then((held) => held?.release());
  // A browser takes the lock away from a hidden tab.
  const take = () => {
    release();
    lock = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  document.addEventListener("visibilitychange", take, { signal });
  signal.addEventListener("abort", release);
  take();
}
