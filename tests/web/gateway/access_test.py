"""Who may call: hosts, origins, tokens and certificates; and which files are served."""

import signal
import ssl
import subprocess
import unittest
from urllib.parse import urlencode

from processes import Server, run, scratch_folder
from support import AUDIT, CARDS, JSON, ODDS, Gateway, WebSocket, field_of

COMMAND = {"sequence": 1, "startShoe": {}}
BEARER = {"Authorization": "Bearer s3cret"}
FRIEND = "https://friend.example"


def certify(folder, name):
    """A certificate for localhost that is its own authority, and its key."""
    chain, key = folder / f"{name}.crt", folder / f"{name}.key"
    flags = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", f"/CN={name}"]
    flags += ["-addext", "subjectAltName=DNS:localhost", "-out", chain, "-keyout", key]
    run("openssl", "req", "-x509", "-nodes", *flags)
    return chain, key


class Sites(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = scratch_folder(cls.enterClassContext)
        (assets := cls.folder / "assets").mkdir()
        for file in ["secret.txt", "assets/.hidden", "assets/index.html", "assets/a.js"]:
            (cls.folder / file).write_text(file)
        flags = ["--allow-host=Hall.example", f"--allow-origin={FRIEND}/", f"--assets={assets}"]
        cls.gateway = cls.enterClassContext(Gateway(*flags))

    def test_only_expected_hosts_are_served(self):
        for status, hosts in [
            (200, ["localhost:80", "127.0.0.1", "[::1]:8080", "192.0.2.7:80", "HALL.example:443"]),
            (403, ["other.example", "localhost.other.example", "127.0.0.1.example:80", "", "[x]"]),
        ]:
            for host in hosts:
                with self.subTest(host=host):
                    self.assertEqual(self.gateway.get("/", {"Host": host}).status, status)
                    self.assertEqual(self.gateway.call(ODDS, {}, {"Host": host}).status, status)

    def test_other_sites_are_refused_everywhere(self):
        for origin in ["https://other.example", "null", "http://localhost:1", FRIEND + ".org"]:
            with self.subTest(origin=origin):
                for path in [ODDS, "/read/shoes", "/report/AnalyzeRoadmapResponse"]:
                    answer = self.gateway.call(path, {}, {"Origin": origin})
                    self.assertEqual(
                        (answer.status, answer.json()["code"]), (403, "permission_denied")
                    )
                    self.assertNotIn("Access-Control-Allow-Origin", answer.headers)
                with WebSocket(self.gateway, headers={"Origin": origin}) as socket:
                    self.assertEqual(socket.status, 403)

    def test_its_own_origin_and_an_allowed_one_are_served(self):
        own = {"Origin": f"http://{self.gateway.address}"}
        self.assertEqual(self.gateway.call(ODDS, {}, own).status, 200)
        answer = self.gateway.call(ODDS, {}, {"Origin": FRIEND})
        self.assertEqual(
            (answer.status, answer.headers["Access-Control-Allow-Origin"]), (200, FRIEND)
        )
        preflight = self.gateway.ask(ODDS, None, {"Origin": FRIEND}, "OPTIONS")
        self.assertEqual(preflight.status, 204)
        self.assertIn("authorization", preflight.headers["Access-Control-Allow-Headers"])

    def test_assets_are_served_under_a_strict_policy(self):
        page = self.gateway.get("/?screen=bingo")
        self.assertEqual(page.body, b"assets/index.html")
        self.assertIn("default-src 'self';", page.headers["Content-Security-Policy"])
        self.assertNotIn("unsafe", page.headers["Content-Security-Policy"])
        self.assertEqual(page.headers["X-Content-Type-Options"], "nosniff")
        self.assertEqual(self.gateway.get("/a.js").headers.get_content_type(), "text/javascript")
        cached = {"If-None-Match": page.headers["ETag"]}
        self.assertEqual([self.gateway.get(p, cached).status for p in ["/", "/a.js"]], [304, 200])

    def test_nothing_else_of_the_disk_is_served(self):
        for path in [
            "/../secret.txt",
            "/%2e%2e/secret.txt",
            "/.hidden",
            f"/{self.folder}/secret.txt",
        ]:
            with self.subTest(path=path):
                self.assertEqual(self.gateway.get(path).status, 404)


class Secrets(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self.enterContext)

    def test_the_services_token_is_needed_for_all_work(self):
        token = "s3cret/+?>>"
        (tokens := self.folder / "tokens").write_text(f"caller: {token}\n")
        chain, key = certify(self.folder, "services")
        flags = ["--token-file", tokens, "--cert-file", chain, "--key-file", key]
        services = self.enterContext(Server("oddswright-server", *flags, "--client-ca-file", chain))
        flags = ["--server", services.address, "--server-name=localhost", "--server-ca-file", chain]
        flags += ["--server-cert-file", chain, "--server-key-file", key]
        for gateway in [Gateway(*flags), Gateway("--token-file", tokens, "--log-level=debug")]:
            self.enterContext(gateway)
            for given in ["", "wrong", token]:
                with self.subTest(given=given):
                    self.expect_admission(gateway, given, given == token)
            self.assertNotIn("s3cret", gateway.log())

    def expect_admission(self, gateway, token, admitted):
        status, code = (200, None) if admitted else (401, "unauthenticated")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.assertEqual(gateway.call(ODDS, {}, headers).status, status)
        self.assertEqual(gateway.ask("/read/shoes", "BPB", headers).status, status)
        form = urlencode({"response": "{}", "token": token})
        headers_of_form = {"Content-Type": "application/x-www-form-urlencoded"}
        page = gateway.ask("/report/RunSimulationResponse", form, headers_of_form)
        self.assertEqual(page.status, status)
        error = gateway.stream(CARDS, {"count": 1}, headers=headers)[1]
        self.assertEqual(error and error["code"], code)
        with WebSocket(gateway, token=token.encode()) as socket:
            self.assertEqual(socket.exchange(COMMAND).get("error", {}).get("code"), code)
            self.assertEqual(socket.headers["Sec-WebSocket-Protocol"], "oddswright")

    def test_nothing_large_is_parsed_without_a_token(self):
        (tokens := self.folder / "tokens").write_text("s3cret\n")
        gateway = self.enterContext(Gateway("--token-file", tokens))
        broken = b"{".ljust(65_537)
        for headers, code in [({}, "unauthenticated"), (BEARER, "invalid_argument")]:
            with self.subTest(code=code):
                self.assertEqual(gateway.ask(ODDS, broken, JSON | headers).json()["code"], code)
                self.assertEqual(gateway.stream(AUDIT, broken, headers=headers)[1]["code"], code)
        self.assertEqual(gateway.ask(ODDS, b"{}".ljust(2 << 20), JSON | BEARER).status, 200)
        with WebSocket(gateway) as socket:
            self.assertEqual(socket.receive()["error"]["code"], "unauthenticated")

    def test_tls_serves_everything_and_follows_its_files(self):
        chain, key = certify(self.folder, "first")
        gateway = self.enterContext(Gateway("--cert-file", chain, "--key-file", key))
        with self.assertRaises(ConnectionError):
            gateway.call(ODDS, {})
        gateway.tls = ssl.create_default_context(cafile=chain)
        self.assertEqual(
            field_of(gateway.call(ODDS, {"shoes": [{"decks": 0}]}).json()), "shoes[0].decks"
        )
        self.assertIsNone(gateway.stream(CARDS, {"count": 20_000})[1])
        socket = self.enterContext(WebSocket(gateway))

        for new, old in zip(certify(self.folder, "second"), [chain, key], strict=True):
            new.replace(old)
        gateway.send_signal(signal.SIGHUP)
        gateway.tls = ssl.create_default_context(cafile=chain)
        gateway.wait_until("it has the new one", lambda: gateway.call(ODDS, {}).status == 200)
        self.assertIn("result", socket.exchange(COMMAND))

    def test_mutual_tls_needs_a_known_certificate(self):
        chain, key = certify(self.folder, "gateway")
        known, stranger = certify(self.folder, "known"), certify(self.folder, "stranger")
        flags = ["--cert-file", chain, "--key-file", key, "--client-ca-file", known[0]]
        gateway = self.enterContext(Gateway(*flags))
        for identity in [None, stranger]:
            gateway.tls = ssl.create_default_context(cafile=chain)
            if identity:
                gateway.tls.load_cert_chain(*identity)
            with self.subTest(identity=identity), self.assertRaises(OSError):
                gateway.call(ODDS, {})
        gateway.tls.load_cert_chain(*known)
        self.assertEqual(gateway.call(ODDS, {}).status, 200)


class Settings(unittest.TestCase):
    def test_a_setting_that_would_mislead_is_refused(self):
        taken = self.enterContext(Gateway())
        server = f"--server={taken.address}"
        for flags, status, words in [
            ([f"--listen={taken.address}"], 1, "cannot listen on"),
            (["--listen=0.0.0.0:0"], 2, "--allow-plaintext"),
            ([server, "--token-file=tokens"], 2, "--token-file: give it to the servers"),
            ([server, "--limit-cards=5"], 2, "--limit-cards: give it to the servers"),
            ([server, f"--route=Poetry={taken.address}"], 2, "--route"),
            (["--server-tls"], 2, "--server: it is missing"),
            (["--allow-host=example.com:80"], 2, "--allow-host"),
            (["--allow-origin=*"], 2, "--allow-origin"),
            (["--assets=no/such/folder"], 2, "--assets"),
        ]:
            with self.subTest(flags=flags):
                command = ["oddswright-web", "--metrics-listen=none", *flags]
                done = subprocess.run(command, capture_output=True, text=True, timeout=60)
                self.assertEqual((done.returncode, done.stdout), (status, ""))
                self.assertIn(words, done.stderr)
