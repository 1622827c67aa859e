"""Headless Chromium, driven through the DevTools protocol over a pair of pipes."""

import base64
import json
import os
import select
import subprocess
import tempfile

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
PATIENCE_SECONDS = 120


class Chromium:
    """One tab. Use it in a with statement."""

    def __enter__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Without it, Chromium does not start as root.
        # It reads from descriptor 3, and writes to 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread, self.events, self.calls, self.session = b"", [], 0, {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Network", "Log"):
            self.call(f"{domain}.enable")
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            more = self.process.stdout.read(1 << 20) if ready else b""
            if not more:
                raise RuntimeError("Chromium does not answer")
            self.unread += more
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.calls:
            pass
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RuntimeError(f"{method}: {answer}")
        return answer["result"]

    def events_of(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.events_of("Page.loadEventFired"):
            self.receive()

    def requests(self):
        return [event["request"]["url"] for event in self.events_of("Network.requestWillBeSent")]

    def complaints(self):
        return [event["entry"]["text"] for event in self.events_of("Log.entryAdded")]

    def resize(self, width):
        metrics = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **metrics)
        self.call("Emulation.setScrollbarsHidden", hidden=True)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        return answer["result"]["value"]

    def screenshot(self, max_height=6000):
        size = self.call("Page.getLayoutMetrics")["cssContentSize"]
        clip = {**size, "height": min(size["height"], max_height), "scale": 1}
        picture = self.call("Page.captureScreenshot", clip=clip, captureBeyondViewport=True)
        return base64.b64decode(picture["data"])
