//! Something else than Kortbord answers at its address: a login page, or a proxy that redirects.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::harness::api::HTTP;
use crate::harness::{Kort, Server};

/// The end of a request line that is answered so, with the head and the body of that answer.
type Plan = Arc<Mutex<Option<(&'static str, &'static str, String)>>>;

/// Passes requests on to `server`, but for those that the plan names. A request for `/end` ends it.
fn proxy(server: &Server, plan: Plan) -> String {
    let (listener, target) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), server.url.replace("http://", ""));
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let mut reader = BufReader::new(client.try_clone().unwrap());
            let head = Vec::from_iter(
                reader.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty()),
            );
            let length =
                head.iter().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
            let mut body = vec![0; length.unwrap_or(0)];
            reader.read_exact(&mut body).unwrap();
            match &*plan.lock() {
                _ if head[0].contains("/end ") => return,
                Some((part, status, body)) if head[0].contains(part) => {
                    _ = write!(client, "HTTP/1.1 {status}\r\nconnection: close\r\n\r\n{body}");
                }
                _ => {
                    let mut server = TcpStream::connect(&target).unwrap();
                    write!(server, "{}\r\nconnection: close\r\n\r\n", head.join("\r\n")).unwrap();
                    server.write_all(&body).unwrap();
                    _ = std::io::copy(&mut server, &mut client);
                }
            }
        }
    });
    url
}

#[test]
fn no_answer_but_kortbords_counts_as_done() {
    let (server, plan) = (Server::start(), Plan::default());
    let kort = Kort::at(&proxy(&server, plan.clone()));
    kort.all("new komet Anna Bo; export good.json");
    std::os::unix::fs::symlink("good.json", kort.path("link.json")).unwrap();
    let good = fs::read_to_string(kort.path("good.json")).unwrap();

    let (html, json) =
        ("200 OK\r\ncontent-type: text/html", "200 OK\r\ncontent-type: application/json");
    let cut = &good[..good.len() - 2];
    for (status, body) in [(html, "<h1>Log in</h1>"), (json, "{}"), (json, cut), ("200 OK", "")] {
        for (part, line) in [
            ("/export", "export good.json"),
            ("/export", "export link.json"),
            ("/export", "export new.json"),
            ("/export", "export"),
            ("DELETE", "delete game --yes"),
            ("DELETE", "delete table --yes"),
            ("/screens", "tv 123456"),
            (".csv", "sheet --csv"),
            (".csv", "standings --csv"),
            ("/live", "watch"),
        ] {
            *plan.lock() = Some((part, status, body.to_owned()));
            let ran = kort.run(line).exits(3).says("does not look like Kortbord");
            assert_eq!(ran.out, "", "{line}");
        }
    }
    assert_eq!(fs::read_to_string(kort.path("good.json")).unwrap(), good);
    assert!(!kort.path("new.json").exists());

    *plan.lock() = Some(("/v1/", "302 Found\r\nlocation: /login?next=1", String::new()));
    kort.run("status").exits(3).says(&format!("{}/login?next=1", kort.server));
    *plan.lock() = None;
    kort.all("claim Bo A; export link.json");
    assert!(
        kort.path("link.json").is_symlink()
            && fs::read_to_string(kort.path("good.json")).unwrap() != good
    );
    _ = HTTP.get(format!("{}/end", kort.server)).send();
}
