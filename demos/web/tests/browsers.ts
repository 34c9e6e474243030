// Starts the machine's own Chromium or Firefox, with nothing of theirs that calls home.
import { chromium, firefox } from "playwright-core";
import { test } from "vitest";
import which from "which";

export const BROWSER = process.env.PLAY_IN ?? "chromium";

/** For what only Chromium's protocol can stage: touch, other keyboards and failed downloads. */
export const chromiumTest = test.runIf(BROWSER === "chromium");

const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "webgl.force-enabled": true,
};

function find(variable: string, programs: string[]): string {
  const path = process.env[variable] ?? programs.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`Install ${programs[0]}, or set ${variable} to a browser's path.`);
  return path;
}

export function launchBrowser() {
  if (BROWSER === "chromium") {
    // Playwright itself turns off background networking, updates and sync.
    return chromium.launch({ executablePath: find("CHROMIUM", ["chromium"]), args: ["--enable-unsafe-swiftshader"] });
  }
  // This channel speaks WebDriver BiDi, which a stock Firefox understands. Playwright is pinned,
  // since 1.66 opens each context with a command that Firefox ESR 153 lacks.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: FIREFOX_PREFERENCES,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    // Firefox has WebGL only with a display, which may be Xvfb's.
    headless: !process.env.DISPLAY,
  });
}
