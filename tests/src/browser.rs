//! A real browser on the built site, through WebDriver.

use crate::support::{root, tool, wait_for};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use std::{
    net::TcpListener,
    path::Path,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
};
use tiny_http::{Header, Response, Server};

const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
const SUB_PATH: &str = "/some/sub/path/";

/// Serves `dist/` under a sub-path on loopback, and records what is asked for.
pub struct Site {
    pub url: String,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Site {
    /// Files whose names hold `withheld` are not served.
    pub fn serve(withheld: Option<&'static str>) -> Self {
        let server = Server::http("127.0.0.1:0").unwrap();
        let site = Self { url: format!("http://{}{SUB_PATH}", server.server_addr()), requests: Arc::default() };
        let requests = site.requests.clone();
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                requests.lock().unwrap().push(request.url().into());
                let name =
                    request.url().strip_prefix(SUB_PATH).map(|name| if name.is_empty() { "index.html" } else { name });
                let name = name.filter(|name| withheld.is_none_or(|part| !name.contains(part))).unwrap_or("absent");
                let kinds = [
                    ("html", "text/html"),
                    ("js", "text/javascript"),
                    ("css", "text/css"),
                    ("wasm", "application/wasm"),
                ];
                let kind = kinds
                    .iter()
                    .find(|(extension, _)| name.ends_with(extension))
                    .map_or("text/plain", |(_, kind)| kind);
                let response = std::fs::read(root().join("dist").join(name))
                    .map_or_else(|_| Response::from_string("").with_status_code(404), Response::from_data);
                let _ = request.respond(response.with_header(Header::from_bytes("Content-Type", kind).unwrap()));
            }
        });
        site
    }

    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

pub struct Browser {
    driver: Child,
    session: String,
    agent: ureq::Agent,
}

impl Browser {
    pub fn chromium() -> Option<Self> {
        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ];
        flags.extend(["--window-size=1366,900", "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"]);
        // Chromium's sandbox refuses to start as root.
        flags.extend(
            Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n").then_some("--no-sandbox"),
        );
        let options = json!({"goog:chromeOptions": {"binary": tool("CHROMIUM")?, "args": flags}, "goog:loggingPrefs": {"performance": "ALL"}});
        Some(Self::start(&tool("CHROMEDRIVER")?, &options))
    }

    pub fn firefox() -> Option<Self> {
        // A proxy that is not there keeps Firefox's own services from the network. Loopback does not use it.
        let prefs = json!({"network.proxy.type": 1, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9, "network.proxy.http": "127.0.0.1", "network.proxy.http_port": 9});
        Some(Self::start(
            &tool("GECKODRIVER")?,
            &json!({"moz:firefoxOptions": {"binary": tool("FIREFOX")?, "args": ["-headless"], "prefs": prefs}}),
        ))
    }

    fn start(driver: &Path, options: &Value) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let driver = Command::new(driver)
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
        wait_for("the driver", 30, || agent.get(format!("http://127.0.0.1:{port}/status")).call().ok());
        let mut browser = Self { driver, session: format!("http://127.0.0.1:{port}/session"), agent };
        let session = browser.post("", &json!({"capabilities": {"alwaysMatch": options}}));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post("/timeouts", &json!({"script": 120_000}));
        browser
    }

    pub fn post(&self, path: &str, body: &Value) -> Value {
        let mut response = self.agent.post(format!("{}{path}", self.session)).send_json(body).unwrap();
        let mut answer: Value = response.body_mut().with_config().limit(u64::MAX).read_json().unwrap();
        assert!(response.status().is_success(), "{path}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    /// Runs the body of a function; a promise is awaited.
    pub fn script(&self, body: &str, arguments: &[Value]) -> Value {
        self.post("/execute/sync", &json!({"script": body, "args": arguments}))
    }

    pub fn devtools(&self, command: &str, parameters: &Value) -> Value {
        self.post("/goog/cdp/execute", &json!({"cmd": command, "params": parameters}))
    }

    pub fn go(&self, url: &str) {
        self.post("/url", &json!({"url": url}));
    }

    /// Opens the page with no earlier case, and waits for the engine's first report.
    pub fn open(&self, url: &str) {
        self.script("try { sessionStorage.clear(); Storage.prototype.setItem = () => {} } catch {}", &[]);
        self.go("about:blank");
        self.go(url);
        self.settle();
    }

    pub fn reload(&self) {
        wait_for("the case to be kept", 30, || (!self.warns_on_leaving()).then_some(()));
        self.post("/refresh", &json!({}));
        self.settle();
    }

    pub fn warns_on_leaving(&self) -> bool {
        self.script("return !dispatchEvent(new Event('beforeunload', {cancelable: true}))", &[]) == true
    }

    /// Presses Tab until the focus is on what this script accepts, and then Enter.
    pub fn tab_to(&self, is_wanted: &str) {
        let press = |key: &str| {
            let keys = json!([{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]);
            self.post("/actions", &json!({"actions": [{"type": "key", "id": "keys", "actions": keys}]}));
        };
        let is_there = |_| {
            press("\u{e004}");
            self.script(&format!("const it = document.activeElement; return {is_wanted}"), &[]) == true
        };
        assert!((0..80).any(is_there), "Tab does not reach {is_wanted}");
        press("\u{e007}");
        self.settle();
    }

    /// Waits until the page shows the report for its latest input.
    pub fn settle(&self) {
        let is_settled = "return new Promise(done => requestAnimationFrame(() => setTimeout(() => done(!!document.querySelector('.result[aria-busy=false]')))))";
        wait_for("the report", 90, || (self.script(is_settled, &[]) == true).then_some(()));
    }

    pub fn paste(&self, text: &str) {
        self.fill("#paste", text);
        self.settle();
    }

    pub fn fill(&self, selector: &str, text: &str) {
        let script = "const box = document.querySelector(arguments[0]); box.value = arguments[1]; box.dispatchEvent(new Event('input', {bubbles: true}))";
        self.script(script, &[selector.into(), text.into()]);
    }

    fn element(&self, using: &str, value: &str) -> String {
        wait_for(value, 30, || {
            self.post("/elements", &json!({"using": using, "value": value}))[0][ELEMENT].as_str().map(Into::into)
        })
    }

    pub fn click(&self, selector: &str) {
        self.post(&format!("/element/{}/click", self.element("css selector", selector)), &json!({}));
    }

    /// Clicks the button, link or summary whose text begins so.
    pub fn press(&self, text: &str) {
        let path = format!(
            "//*[self::button or self::a or self::summary][not(ancestor::*[@hidden])][starts-with(normalize-space(.), \"{text}\")]"
        );
        self.post(&format!("/element/{}/click", self.element("xpath", &path)), &json!({}));
    }

    pub fn send_keys(&self, selector: &str, keys: &str) {
        self.post(&format!("/element/{}/value", self.element("css selector", selector)), &json!({"text": keys}));
    }

    pub fn answer(&self, option: &str) {
        self.click(&format!("[data-option='{option}']"));
        self.settle();
    }

    pub fn question(&self) -> Option<String> {
        self.script("return document.querySelector('[data-question]')?.dataset.question", &[]).as_str().map(Into::into)
    }

    /// The text or value of the first match, once there is one.
    pub fn text(&self, selector: &str) -> String {
        let script =
            "const found = document.querySelector(arguments[0]); return found && (found.value ?? found.textContent)";
        wait_for(selector, 30, || self.script(script, &[selector.into()]).as_str().map(Into::into))
    }

    pub fn count(&self, selector: &str) -> u64 {
        self.script("return document.querySelectorAll(arguments[0]).length", &[selector.into()]).as_u64().unwrap()
    }

    pub fn set_screen(&self, width: u32, height: u32, theme: &str) {
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            &json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
        );
        self.devtools(
            "Emulation.setEmulatedMedia",
            &json!({"features": [{"name": "prefers-color-scheme", "value": theme}]}),
        );
    }

    pub fn save_screenshot(&self, name: &str) {
        let size = self.script("return [innerWidth, Math.min(document.documentElement.scrollHeight, 2400)]", &[]);
        let clip = json!({"x": 0, "y": 0, "width": size[0], "height": size[1], "scale": 1});
        let shot = self.devtools("Page.captureScreenshot", &json!({"clip": clip, "captureBeyondViewport": true}));
        let folder = root().join("target/screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(format!("{name}.png")), STANDARD.decode(shot["data"].as_str().unwrap()).unwrap())
            .unwrap();
    }

    /// Every address that the page has asked for since the last call, whatever its origin.
    pub fn network_log(&self) -> Vec<String> {
        let entries = self.post("/se/log", &json!({"type": "performance"}));
        let events = entries
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| serde_json::from_str::<Value>(entry["message"].as_str().unwrap()).unwrap());
        let sent = events.filter(|event| event["message"]["method"] == "Network.requestWillBeSent");
        let urls = sent.map(|event| event["message"]["params"]["request"]["url"].as_str().unwrap().to_owned());
        urls.filter(|url| !url.starts_with("data:") && !url.starts_with("blob:")).collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
