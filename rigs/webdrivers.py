"""Firefox and WebKitGTK, each through its own WebDriver, and a screen for those that need one."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from rigs import needs


@contextmanager
def screen():
    """A private X server. Yields the environment of a program that is to use it."""
    command = [needs.program("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        finally:
            server.terminate()


@contextmanager
def firefox(environment=None):
    """Without an environment that has a screen, it has no window."""
    options = webdriver.FirefoxOptions()
    options.binary_location = needs.program("firefox-esr", "firefox")
    if environment is None:
        options.add_argument("-headless")
    service = webdriver.FirefoxService(needs.program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1366, 860)
        yield driver


@contextmanager
def webkit():
    with screen() as environment:
        options = webdriver.WebKitGTKOptions()
        service = WebKitService(needs.program("WebKitWebDriver"), env={**environment, "NO_AT_BRIDGE": "1"})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
