//! The floors: our HTTP stack and our reply's size, with no game behind them.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc;

use actix_web::web::{self, Bytes};
use actix_web::{App, HttpResponse, HttpServer};
use tokio::sync::oneshot;

type Append = (Bytes, oneshot::Sender<()>);

/// Answers every request with the same bytes; if `durable`, after appending its body to a file.
pub fn serve(durable: bool, reply_bytes: usize, folder: &Path) {
    let reply = Bytes::from(vec![b' '; reply_bytes]);
    let (queue, appends) = mpsc::channel::<Append>();
    let file = File::create(folder.join("floor")).unwrap();
    std::thread::spawn(move || group_commit(file, &appends));
    let answer = move |body: Bytes| {
        let (reply, queue) = (reply.clone(), durable.then(|| queue.clone()));
        async move {
            if let Some(queue) = queue {
                let (done, synced) = oneshot::channel();
                queue.send((body, done)).unwrap();
                synced.await.unwrap();
            }
            HttpResponse::Ok().content_type("application/json").body(reply)
        }
    };
    let serving = async {
        let app = move || App::new().default_service(web::to(answer.clone()));
        let server = HttpServer::new(app).tcp_nodelay(true).bind("127.0.0.1:0")?;
        println!("http://{}", server.addrs()[0]);
        server.run().await
    };
    actix_web::rt::System::new().block_on(serving).unwrap();
}

fn group_commit(mut file: File, appends: &mpsc::Receiver<Append>) {
    while let Ok(first) = appends.recv() {
        let (bodies, waiting): (Vec<_>, Vec<_>) =
            [first].into_iter().chain(appends.try_iter()).unzip();
        file.write_all(&bodies.concat()).unwrap();
        file.sync_data().unwrap();
        waiting.into_iter().for_each(|done| _ = done.send(()));
    }
}
