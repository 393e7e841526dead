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
    for (target, link) in
        [("../private.txt", "link.txt"), (".tefter-pages.json", "ledger.json"), (".hidden", "open")]
    {
        std::os::unix::fs::symlink(target, project.path("reports").join(link)).unwrap();
    }
    project.write("reports/.hidden/index.html", "private words");
    let absolute =
        format!("/{}", project.path("private.txt").display()).replace(|c: char| !c.is_ascii_graphic(), "%3F");
    for path in [
        "/../private.txt",
        "/hr/%2e%2e/%2E%2E/private.txt",
        "/..%2fprivate.txt",
        "/link.txt",
        "/ledger.json",
        "/open/",
        "/open/index.html",
        "/.tefter-pages.json",
        &absolute,
    ] {
        assert!(server.get(path).starts_with("HTTP/1.0 404"), "{path}");
    }
    assert!(server.get_as("elsewhere.invalid", "/hr/a.html").starts_with("HTTP/1.0 403"));
}

#[test]
fn data_that_is_saved_during_a_build_starts_another() {
    let project = Project::new();
    // The cell has read the data when it leaves its hidden mark, and then waits for the test.
    let cell = r#"// %%
let data = std::fs::read_to_string("data.txt").unwrap();
std::fs::write(".read", "").unwrap();
while !std::path::Path::new(".go").exists() { std::thread::sleep(std::time::Duration::from_millis(10)); }
println!("data: {data}");
"#;
    let server = Server::start(project.write("notebooks/data.txt", "old").lesson("notebooks/a.rs", cell));
    eventually("the cell has read the data", || project.path("notebooks/.read").exists());
    project.write("notebooks/data.txt", "new").write("notebooks/.go", "");
    eventually("the page has the new data", || server.get("/hr/a.html").contains("data: new"));
}

#[test]
fn a_cell_that_keeps_writing_a_file_does_not_keep_building() {
    let project = Project::new();
    let cell = r#"std::fs::write("log", std::fs::read_to_string("log").unwrap() + "x").unwrap();"#;
    project.write("notebooks/log", "").code("notebooks/a.ipynb", &[cell]);
    let log = std::fs::File::create(project.path("messages")).unwrap();
    let mut command = project.command(&["serve", "--port", "0"]);
    let _server = Server(command.stdout(Stdio::null()).stderr(log).spawn().unwrap(), String::new());
    eventually("it gives up", || project.read("messages").contains("log: it changes during every build"));
    assert_eq!(project.read("notebooks/log"), "xxxx");
}
