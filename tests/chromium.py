"""One Chromium for each worker, in which each test has contexts of its own."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

# Each window would load the address bar's own pages, at thrice the cost of the page under test.
UNSEEN = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
)
# Chromium heeds only the last such list, so Playwright's own is repeated.
PLAYWRIGHTS = (
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"),
    *("TcpPortRandomizationWin", "ThirdPartyStoragePartitioning"),
)
ARGUMENTS = ["--disable-gpu", f"--disable-features={','.join(UNSEEN + PLAYWRIGHTS)}"]

expect.set_options(timeout=15_000)  # for a busy machine


@pytest.fixture(scope="session")
async def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        yield browser
        await browser.close()


@pytest.fixture
async def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        await context.close()
