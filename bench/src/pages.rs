//! Requests a second on loopback, beside nginx serving the same page from a file. It needs `nginx` and `wrk`.

use std::{
    fs,
    net::TcpListener,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use talewright_server::{Secret, Site};

use crate::{Outcome, bundled, compile};

const GAME: &str = "seven-cities";
/// Turns into a playthrough, so that the cookie and the inventory are of a usual size.
const TURNS_IN: usize = 40;

fn requests_a_second(url: &str, script: &Path) -> Outcome<f64> {
    let output = Command::new("wrk").args(["-t1", "-c32", "-d4s", "-s"]).arg(script).arg(url).output();
    let report = String::from_utf8(output.map_err(|error| format!("wrk could not start: {error}"))?.stdout)?;
    let rate =
        report.lines().find_map(|line| line.strip_prefix("Requests/sec:")).filter(|_| !report.contains("Non-2xx"));
    Ok(rate.ok_or_else(|| format!("wrk reported:\n{report}"))?.trim().parse()?)
}

/// The cookie after part of a playthrough, and the page that it gets.
fn mid_game(url: &str) -> Outcome<(String, String)> {
    let agent = ureq::Agent::config_builder().max_redirects(0).proxy(None).build().new_agent();
    let files = bundled(GAME)?;
    let script = talewright_content::decode(files.get("tests/ending-peal.play").ok_or("the playthrough is gone")?);
    let mut cookie = String::new();
    for command in script.lines().filter(|line| line.starts_with(char::is_alphabetic)).take(TURNS_IN) {
        let response = agent.post(url).header("cookie", &cookie).send_form([("command", command)])?;
        let line = response.headers().get("set-cookie").ok_or("a turn was refused")?.to_str()?;
        line.split(';').next().unwrap_or_default().clone_into(&mut cookie);
    }
    let page = agent.get(url).header("cookie", &cookie).call()?.body_mut().read_to_string()?;
    Ok((cookie, page))
}

pub fn run() -> Outcome {
    let (listener, folder) = (TcpListener::bind("127.0.0.1:0")?, tempfile::tempdir()?);
    let site = Site::new(vec![compile(&bundled(GAME)?)?.into()], Secret::from_phrase("bench"));
    let url = format!("http://{}{}", listener.local_addr()?, site.front_door().replace("/play/", "/pages/"));
    std::thread::spawn(move || {
        talewright_server::Server::open(site, None, 100).map(|server| server.serve(listener, || ()))
    });
    let (cookie, page) = mid_game(&url)?;

    let (root, address) = (folder.path(), TcpListener::bind("127.0.0.1:0")?.local_addr()?);
    fs::write(root.join("page.html"), &page)?;
    let temporary: String =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path temp; ")).concat();
    let server =
        format!("access_log off; keepalive_requests 10000000; {temporary}server {{ listen {address}; root .; }}");
    fs::write(
        root.join("nginx.conf"),
        format!("daemon off; master_process off; pid pid; events {{}} http {{ {server} }}"),
    )?;
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(root).stdout(Stdio::null());
    let mut nginx = nginx.spawn().map_err(|error| format!("nginx could not start: {error}"))?;
    std::thread::sleep(Duration::from_millis(500));

    let measure = |url: &str, requests: &str| {
        let script = format!(
            "function init() local headers = {{Cookie = '{cookie}', ['Content-Type'] = 'application/x-www-form-urlencoded'}}
               local get, post = wrk.format('GET', nil, headers), wrk.format('POST', nil, headers, 'command=wait')
               requests, sent = {{{requests}}}, 0 end
             function request() sent = sent + 1 return requests[sent % #requests + 1] end"
        );
        fs::write(root.join("script.lua"), script)?;
        requests_a_second(url, &root.join("script.lua"))
    };
    let baseline = measure(&format!("http://{address}/page.html"), "get");
    nginx.kill().and_then(|()| nginx.wait())?;
    let baseline = baseline?;
    println!("The page has {} bytes, and the cookie {}.\n", page.len(), cookie.len());
    println!(
        "| Requests | A second | Against nginx |\n|---|---|---|\n| Baseline: nginx, the page as a file | {baseline:.0} | 1.00 |"
    );
    for (name, requests) in
        [("Whole turns: a POST, then its page", "post, get"), ("The POST alone", "post"), ("The page alone", "get")]
    {
        let rate = measure(&url, requests)?;
        println!("| {name} | {rate:.0} | {:.2} |", rate / baseline);
    }
    Ok(())
}
