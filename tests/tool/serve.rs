//! `tefter serve`, as an HTTP client on this machine sees it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::support::{Project, eventually};

struct Server(Child, String);

impl Server {
    fn start(project: &Project) -> Self {
        let mut child = project.command(&["serve", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
        Self(child, format!("127.0.0.1:{port}"))
    }

    fn get_as(&self, host: &str, path: &str) -> String {
        let mut connection = TcpStream::connect(&self.1).unwrap();
        write!(connection, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut response = String::new();
        connection.read_to_string(&mut response).unwrap();
        response
    }

    fn get(&self, path: &str) -> String {
        self.get_as(&self.1, path)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_save_rebuilds_and_a_failure_keeps_the_last_good_page() {
    let project = Project::new();
    let save = |code: &str| project.lesson("notebooks/č a.rs", &format!("// %%\n{code}\n"));
    let server = Server::start(save("1000 + 1"));
    let shows = |text: &str| server.get("/hr/%C4%8D%20a.html").contains(text);
    eventually("the page is built", || shows("1001</pre>"));
    save("1000 + nope");
    eventually("the failure shows", || server.get("/.tefter/builds").contains("cannot find value `nope`"));
    assert!(shows("1001</pre>"));
    save("1000 + 2");
    eventually("the page is built again", || {
        shows("1002</pre>") && server.get("/.tefter/builds").contains("\"failure\":null")
    });
}

#[test]
fn nothing_outside_the_output_folder_is_served() {
    let project = Project::new();
    project.lesson("notebooks/a.rs", "// %% [markdown]\n// # Naslov\n").write("private.txt", "private words");
    let server = Server::start(&project);
    eventually("the page is built", || server.get("/hr/a.html").contains("Naslov"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(project.path("private.txt"), project.path("reports/link.txt")).unwrap();
    let absolute =
        format!("/{}", project.path("private.txt").display()).replace(|c: char| !c.is_ascii_graphic(), "%3F");
    for path in [
        "/../private.txt",
        "/hr/%2e%2e/%2E%2E/private.txt",
        "/..%2fprivate.txt",
        "/link.txt",
        "/.tefter-pages.json",
        &absolute,
    ] {
        assert!(server.get(path).starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(server.get_as("elsewhere.invalid", "/hr/a.html").starts_with("HTTP/1.0 403"));
}
