//! Links and pictures.

use serde_json::json;

use super::{Site, assert_has, assert_lacks, markdown, shown};

#[test]
fn links_between_notebooks_lead_to_the_readers_own_pages() {
    let site = Site::new();
    let links =
        "## Uvod\n[a](<drugi čas.ipynb#Završna-Igra>) [b](#Uvod) <a href='drugi%20%C4%8Das.ipynb'>c</a>";
    site.notebook("a", &["hr", "tr"], &[markdown(links, &["exercise"])]);
    site.notebook("drugi čas", &["hr", "tr"], &[markdown("## Završna igra", &[])]).build();
    let other = "\"drugi%20%C4%8Das.html#zavrsna-igra\"";
    assert_has(&site.main("tr/a.html"), &[other, "\"#uvod\"", "\"drugi%20%C4%8Das.html\""]);
    assert_has(&site.main("teacher/tr/a.html"), &[other]);
    assert_has(&site.main("tr/a.worksheet.html"), &[other, "\"a.html#uvod\""]);
    assert_has(
        &site.main("hr+tr/a.html"),
        &["\"../hr/drugi%20", "\"#hr_uvod\"", "\"../tr/drugi%20", "\"#tr_uvod\""],
    );
    assert_has(&site.page("hr/a.html"), &["rel=\"next\" href=\"drugi%20%C4%8Das.html\""]);
    site.run(&["check"], 0);
}

#[test]
fn a_dead_link_is_a_warning_to_build_and_an_error_to_check() {
    let site = Site::new();
    let links = "[ok](a.worksheet.html)\n[a](none.ipynb)\n[b](#none)\n[c](#plan)\n![d](none.png)";
    site.notebook("a", &["hr"], &[markdown("## Plan", &["teacher"]), markdown(links, &["exercise"])]);
    for messages in [site.build(), site.run(&["check"], 1)] {
        assert_has(&messages, &["cell 2, line 2: the link none.ipynb leads to no page or file"]);
        assert_has(&messages, &["cell 2, line 3: the link #none names a heading"]);
        assert_has(
            &messages,
            &["cell 2, line 4: the link #plan leads pupils to something that only teachers get"],
        );
        assert_has(&messages, &["cell 2, line 5: the picture none.png does not exist"]);
        assert_lacks(&messages, &["worksheet"]);
    }
}

#[test]
fn each_cell_has_its_own_attachments() {
    let cell = |source, data| {
        let mut cell = markdown(source, &[]);
        cell["attachments"] = json!({"a b.png": {"image/png": data}});
        cell
    };
    let (page, _) = shown(&[
        cell("![one](attachment:a%20b.png)", "AAAA"),
        cell("<img width=9 src='attachment:a b.png'>", "BBBB"),
        cell("![three](attachment:a b.png)", "CCCC"),
    ]);
    assert_has(&page, &["alt=\"one\" src=\"data:image/png;base64,AAAA\"", "width=\"9\"", ",BBBB", ",CCCC"]);
}

#[test]
fn pictures_come_only_from_the_project_folder() {
    let site = Site::new();
    site.file("notebooks/slike/č 1.PNG", "inside")
        .file("outside.png", "outside")
        .file("notebooks/key.txt", "outside");
    let outside = site.0.path("outside.png");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, site.0.path("notebooks/link.png")).unwrap();
    let source = format!(
        "![](slike/%C4%8D%201.PNG) ![](../outside.png) ![](<{}>) ![](link.png) ![](key.txt) \
         ![far](https://example.invalid/a.png)",
        outside.display()
    );
    let messages = site.notebook("a", &[], &[markdown(&source, &[])]).build();
    let page = site.main("a.html");
    // "inside" in base64.
    assert_has(&page, &["data:image/png;base64,aW5zaWRl", "href=\"https://example.invalid/a.png\">far</a>"]);
    assert_eq!(page.matches("<img").count(), 1);
    assert_has(&messages, &["../outside.png is left out", "key.txt is left out", "pages use no network"]);
}
