//! The server: the output folder and nothing else, to this machine and no other.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tiny_http::{Header, Request, Response, Server};

use super::{Builds, is_visible};
use crate::notebook::{Problem, tr};

/// Where `reload.js` asks how the builds have gone.
const BUILDS: &str = "/.tefter/builds";

/// Stands in for a page that no build has written. Its script shows why, and reloads when there is one.
const NO_PAGE: &str = "<!doctype html><meta charset=\"utf-8\"><title>Tefter</title><body><p><a href=\"/\">Tefter</a></p></body>";

/// Starts serving on a thread of its own, and returns the port.
pub fn serve(port: Option<u16>, out: PathBuf, builds: Arc<Mutex<Builds>>) -> Result<u16, Problem> {
    let mut ports = port.map_or(8000..=8099, |port| port..=port);
    let server = ports.find_map(|port| Server::http((Ipv4Addr::LOCALHOST, port)).ok()).ok_or_else(|| {
        Problem::new(tr("serve-port", &[("port", &port.unwrap_or(8000))])).help(tr("serve-port-help", &[]))
    })?;
    let port = server.server_addr().to_ip().map_or(0, |address| address.port());
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            let builds = builds.lock().unwrap_or_else(PoisonError::into_inner).clone();
            let (status, headers, body) = answer(&request, &out, &builds);
            let headers = headers
                .into_iter()
                .chain([("Cache-Control", "no-store".into()), ("X-Content-Type-Options", "nosniff".into())]);
            let headers = headers.filter_map(|(name, value)| Header::from_bytes(name, value).ok());
            let _ = request.respond(
                headers.fold(Response::from_data(body).with_status_code(status), Response::with_header),
            );
        }
    });
    Ok(port)
}

fn answer(request: &Request, out: &Path, builds: &Builds) -> (u16, Vec<(&'static str, String)>, Vec<u8>) {
    let typed = |status, kind: &str, body| (status, vec![("Content-Type", kind.to_owned())], body);
    // A web page elsewhere can point a name of its own at this address. Its requests carry that name.
    let host = request
        .headers()
        .iter()
        .find(|header| header.field.equiv("Host"))
        .map(|header| header.value.as_str());
    if !matches!(host.and_then(|host| host.split(':').next()), Some("127.0.0.1" | "localhost")) {
        return typed(403, "text/plain; charset=utf-8", tr("serve-host", &[]).into_bytes());
    }
    let url = request.url().split('?').next().unwrap_or_default();
    if url == BUILDS {
        return typed(200, "application/json", serde_json::to_vec(builds).unwrap_or_default());
    }
    if let Some(front) = builds.front.as_ref().filter(|front| url == "/" && *front != "index.html") {
        let page = percent_encoding::utf8_percent_encode(front, percent_encoding::NON_ALPHANUMERIC);
        return (302, vec![("Location", format!("/{page}"))], Vec::new());
    }
    let found = file_for(url, out).and_then(|file| Some((media_type(&file), std::fs::read(file).ok()?)));
    match found {
        Some((HTML, page)) => typed(200, HTML, with_script(&String::from_utf8_lossy(&page), builds)),
        Some((kind, bytes)) => typed(200, kind, bytes),
        None => typed(404, HTML, with_script(NO_PAGE, builds)),
    }
}

/// The file of `out` that a URL names. Nothing hidden and nothing outside is served, also not by a link.
fn file_for(url: &str, out: &Path) -> Option<PathBuf> {
    let path = percent_encoding::percent_decode_str(url).decode_utf8().ok()?;
    if path.split(['/', '\\']).any(|part| part.starts_with('.')) {
        return None;
    }
    let root = out.canonicalize().ok()?;
    let named = root.join(path.trim_start_matches('/'));
    let file = if named.is_dir() { named.join("index.html") } else { named };
    file.canonicalize().ok().filter(|file| file.strip_prefix(&root).is_ok_and(is_visible) && file.is_file())
}

const HTML: &str = "text/html; charset=utf-8";

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|end| end.to_str()) {
        Some("html") => HTML,
        Some("json") => "application/json",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("wasm") => "application/wasm",
        Some("pdf") => "application/pdf",
        _ => "application/octet-stream",
    }
}

fn with_script(page: &str, builds: &Builds) -> Vec<u8> {
    let (before, after) = page.split_at(page.rfind("</body>").unwrap_or(page.len()));
    let script = include_str!("reload.js");
    format!(
        "{before}<script data-version=\"{}\" data-source=\"{BUILDS}\">{script}</script>{after}",
        builds.version
    )
    .into_bytes()
}
