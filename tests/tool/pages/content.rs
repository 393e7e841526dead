//! Prose, maths, tags and outputs.

use serde_json::{Value, json};

use super::{Site, assert_has, assert_lacks, code, display, markdown, shown};

/// A Markdown cell with inline values stored as JupyterLab's MyST extension stores them.
fn with_values(source: &str, values: &[(&str, &str)]) -> Value {
    let stored = |&(expression, text): &(&str, &str)| json!({"expression": expression, "result": {"status": "ok", "data": {"text/plain": text}, "metadata": {}}});
    let mut cell = markdown(source, &[]);
    cell["metadata"]["user_expressions"] = values.iter().map(stored).collect();
    cell
}

#[test]
fn inline_values_are_text_in_prose_headings_and_maths() {
    let source = "## Period {eval}`p`\n\n**{eval}`v`** and $x^\\eval{p} + \\eval{v}$";
    let hostile = "<b>*a*</b> $\\x}";
    let (page, messages) =
        shown(&[with_values(source, &[("p", "12"), ("v", hostile), ("p", "12"), ("v", hostile)])]);
    let text = "&lt;b&gt;*a*&lt;/b&gt; $\\x}";
    let (strong, in_maths) = (format!("<strong>{text}</strong>"), format!("<mtext>{text}</mtext>"));
    assert_has(
        &page,
        &["<h2 id=\"period\">Period 12</h2>", &strong, "<msup><mi>x</mi><mn>12</mn></msup>", &in_maths],
    );
    assert_lacks(&messages, &["warning"]);
}

#[test]
fn a_value_that_was_not_computed_shows_its_expression() {
    let (page, messages) = shown(&[markdown("a\n\nThere are {eval}`n * 2`.", &[])]);
    assert_has(&page, &["There are {n * 2}."]);
    assert_has(&messages, &["a.ipynb, cell 1, line 3: inline values were not computed"]);
}

#[test]
fn dollars_are_maths_or_money_and_bad_maths_shows_its_source() {
    let source =
        "It costs $5-$6, or \\$7.\n\n$\\nosuch{<}$\n\n\\begin{align*}\na &= 1 \\\\\n- b &= 2\n\\end{align*}";
    let (page, messages) = shown(&[markdown(source, &[])]);
    assert_has(
        &page,
        &["It costs $5-$6, or $7.", "$\\nosuch{&lt;}$</code>", "<math display=\"block\">", "<mtr>", "<mtr>"],
    );
    assert_has(&messages, &["cell 1, line 3: a formula shows as its source", "nosuch"]);
}

#[test]
fn a_bad_formula_is_explained_in_the_users_language() {
    let site = Site::new();
    site.notebook("a", &[], &[markdown("$1 + \\nosuch{2}$", &[])]);
    let messages = site.run(&["check", "--messages", "hr"], 0);
    assert_has(&messages, &["izvorni zapis: zapis nije ispravan od mjesta `\\nosuch{2}`\n"]);
}

#[test]
fn headings_get_distinct_plain_anchors_and_a_table_of_contents() {
    let site = Site::new();
    site.notebook(
        "a",
        &[],
        &[markdown("# A & <i>B</i>\n## IŞIK İçin\n## Işık için\n<h3>Đak</h3>\n\n## ?", &[])],
    )
    .build();
    let entries = ["#isik-icin\">IŞIK İçin", "#isik-icin-1\">", "#dak\">Đak", "#section\">"];
    assert_has(&site.page("a.html"), &["<title>A &amp; B</title>"]);
    assert_has(&site.page("a.html"), &entries);
}

#[test]
fn tags_remove_or_fold_parts_of_a_cell() {
    let page = |tag| shown(&[code("input", &[tag], &[display("text/plain", "answer")])]).0;
    assert_has(&page("other"), &["<pre class=\"source\">", "input", "answer"]);
    assert_lacks(&page("other"), &["<details"]);
    assert_lacks(&page("remove_cell"), &["input", "answer"]);
    assert_lacks(&page("remove-input"), &["input"]);
    assert_lacks(&page("remove-output"), &["answer"]);
    assert_has(&page("hide-input"), &["<details", "input", "</details>", "answer"]);
    assert_has(&page("hide_output"), &["input", "<details", "answer", "</details>"]);
    assert_has(&page("hide-cell"), &["<details", "input", "answer", "</details>"]);
}

#[test]
fn every_usual_output_shows() {
    let stream = |text| json!({"output_type": "stream", "name": "stdout", "text": text});
    let result =
        |data| json!({"output_type": "execute_result", "execution_count": 1, "metadata": {}, "data": data});
    let widget = "application/vnd.jupyter.widget-view+json";
    let outputs = [
        stream("<o"),
        stream("ne>\n"),
        display("text/html", "<b>two</b>"),
        display("text/markdown", "*three*"),
        display("text/latex", "$$\\sqrt{4}$$"),
        display("image/svg+xml", "<svg></svg>"),
        display("image/png", "iVBO\nRw=="),
        display("image/jpeg", "/9j/"),
        display("application/json", json!({"five": [5]})),
        result(json!({widget: {"model_id": "1"}, "text/plain": "Slider(6)"})),
        display(widget, json!({"model_id": "2"})),
        result(json!({"text/html": "<div><script>draw()</script></div>", "text/plain": "Chart(7)"})),
        json!({"output_type": "error", "ename": "E", "evalue": "v", "traceback": ["\u{1b}[31meight\u{1b}[0m"]}),
        result(json!({"text/plain": "()"})),
    ];
    let (page, _) = shown(&[code("x", &[], &outputs)]);
    let parts = [
        "&lt;one&gt;",
        "<b>two</b>",
        "<em>three</em>",
        "<msqrt>",
        "data:image/svg+xml;base64,",
        "data:image/png;base64,iVBORw==",
        "data:image/jpeg;base64,/9j/",
        "&quot;five&quot;: [",
        "Slider(6)",
        "only in the notebook",
        "Chart(7)",
        "<span class=\"ansi-red\">eight</span>",
    ];
    assert_has(&page, &parts);
    assert_lacks(&page, &["()"]);
}

#[test]
fn raw_cells_show_by_their_format() {
    let raw = |format, source| json!({"cell_type": "raw", "metadata": {"format": format}, "source": source});
    let (page, _) =
        shown(&[raw("", "<b>a</b>"), raw("text/html", "<b>b</b>"), raw("text/latex", "\\newpage")]);
    assert_has(&page, &["&lt;b&gt;a", "<b>b</b>"]);
    assert_lacks(&page, &["newpage"]);
}

#[test]
fn a_cell_cannot_reshape_the_page_even_if_trusted() {
    let site = Site::new();
    let cells =
        [markdown("</div></main></body><div><b>one", &[]), markdown("<!-- open", &[]), markdown("two", &[])];
    site.notebook("a", &[], &cells).run(&["build", "--out", "out", "--trust"], 0);
    let page = site.main("a.html");
    assert_has(&page, &["<b>one", "</b></div>", "two"]);
    assert_eq!(page.matches("<div").count(), page.matches("</div>").count());
    assert_eq!(site.page("a.html").matches("</body>").count(), 1);
}

#[test]
fn nesting_past_the_limit_is_refused_by_name() {
    for source in [
        "<div>".repeat(50_000),
        "<ul><li>".repeat(50_000),
        format!("{0}a{0}", "*".repeat(50_000)),
        "<b><i></b><u>".repeat(50_000),
    ] {
        let site = Site::new();
        let messages = site.notebook("a", &[], &[markdown(&source, &[])]).run(&["build", "--out", "out"], 1);
        assert_has(&messages, &["a.ipynb, cell 1: elements nest more than 200 levels deep"]);
    }
}

#[test]
fn a_formula_of_any_depth_shows_as_its_source() {
    let depth = |count| {
        [("\\sqrt{", "}"), ("{", "}"), ("\\left(", "\\right)"), ("\\displaystyle ", ""), ("x^{", "}")]
            .map(|(open, close)| markdown(&format!("${} 2{}$", open.repeat(count), close.repeat(count)), &[]))
    };
    assert_eq!(shown(&depth(20)).0.matches("<math").count(), 5);
    assert_has(&shown(&depth(2_400)).1, &["cell 1, line 1: a formula shows as its source"]);
    assert_lacks(&shown(&depth(50_000)).0, &["<math"]);
}
