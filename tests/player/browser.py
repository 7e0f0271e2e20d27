"""Drives Chromium without a window, for the tests and the benchmark of the web game."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server""".split()


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or "chromium"
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=Service("chromedriver"), options=options)


def set_screen(browser, phone=False, dark=False, still=False):
    def send(command, **arguments):
        browser.execute_cdp_cmd("Emulation." + command, arguments)

    width, height, scale = (375, 667, 2) if phone else (1100, 720, 1)
    send("setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale, mobile=phone)
    send("setTouchEmulationEnabled", enabled=phone)
    features = [
        {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
        {"name": "prefers-reduced-motion", "value": "reduce" if still else "no-preference"},
    ]
    send("setEmulatedMedia", features=features)
