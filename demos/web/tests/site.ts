// Serves the built site on 127.0.0.1 and opens its pages in a browser.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { preview, type PreviewServer } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { BROWSER, launchBrowser } from "./browsers";

export const DESKTOP = { viewport: { width: 1200, height: 760 } };
export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };

export interface Visit extends BrowserContextOptions {
  /** Downloads that fail. The errors that this causes do not fail the test. */
  broken?: RegExp;
}

const root = join(import.meta.dirname, "..");

/**
 * Call once at the top of a test file. Gives `open("chase.html")`; a test fails if one of its
 * pages throws or logs an error.
 */
export function useSite() {
  let server: PreviewServer;
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    if (!existsSync(join(root, "dist"))) throw new Error("No dist: run `cargo xtask demo --build`.");
    // Serving from a subfolder proves that every URL is relative.
    server = await preview({ root, base: "/site/", preview: { host: "127.0.0.1", port: 0 } });
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async function open(path: string, { broken, ...options }: Visit = DESKTOP): Promise<Page> {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(180_000);
    if (broken) {
      await page.route(broken, (route) => route.abort());
    } else {
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    }
    await page.goto(server.resolvedUrls?.local[0] + path);
    return page;
  };
}

/** Replaces a box's text key by key, and leaves it. Firefox does not count a `fill` as a change. */
export async function retype(box: Locator, text: string) {
  await box.selectText();
  await box.page().keyboard.type(text);
  await box.page().keyboard.press("Tab");
}

/** Saves a picture of the page under screenshots/, for looking at. */
export async function screenshot(page: Page, name: string) {
  await page.screenshot({ path: join(root, "screenshots", BROWSER, `${name}.png`) });
}

/** Whether the page needs no sideways scrolling. */
export function fitsWidth(page: Page) {
  const width = page.viewportSize()?.width ?? 0;
  return page.evaluate((width) => document.documentElement.scrollWidth <= width, width);
}

/** Whether all of an element is in the window, as the page is scrolled now. */
export function isOnScreen(page: Page, selector: string) {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });
}

/** Each text that is drawn on any canvas during an action, with its font's size in the canvas's CSS pixels. */
export async function textsDrawn(page: Page, action: () => Promise<unknown>) {
  const texts = await page.evaluateHandle(() => {
    const texts: { text: string; pixels: number }[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      const { a, b } = this.getTransform();
      texts.push({ text, pixels: (Number(/([\d.]+)px/.exec(this.font)?.[1]) * Math.hypot(a, b)) / devicePixelRatio });
      fillText.call(this, text, ...rest);
    };
    return texts;
  });
  await action();
  return texts.jsonValue();
}
