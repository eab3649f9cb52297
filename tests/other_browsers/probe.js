// Runs before the page's own script. WebDriver has no way to see a page's errors, so they are kept here, across reloads.
{
  const report = (error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), error]);
  };
  const describe = (error) => `${error} ${error?.stack ?? ""}`;
  const onError = ({ error, message, target }) =>
    report(message ? describe(error ?? message) : `not loaded: ${target.outerHTML}`);
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => report(describe(reason)));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    report(`forbidden by ${effectiveDirective}: ${blockedURI}`),
  );
  console.error = (...parts) => report(parts.map(describe).join(" "));
}
