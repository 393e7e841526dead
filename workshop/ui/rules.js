// The form of a lesson's rules. Values pass through as typed: reading them is the renderer's work.

const rules = (() => {
  /** The lesson and language that the form was drawn for. It is not drawn again under the hand that types in it. */
  let drawn = "";

  /** @param {Field} field */
  function row({ name, label, help, kind, list, least, most }) {
    const id = `rule-${name}`;
    const isTick = kind === "bool" && !list;
    const input = element("input", {
      id,
      name,
      type: isTick ? "checkbox" : "text",
      inputmode: kind === "integer" && !list && !least?.startsWith("-") && "numeric",
      autocomplete: "off",
      spellcheck: "false",
      "aria-describedby": `help-${name} fault-${name}`,
    });
    input.addEventListener("input", () => {
      const value = isTick ? `${input.checked}` : input.value;
      go({ rules: new Map(place.rules).set(name, value) }, isTick ? "" : id);
    });
    const range = least && most && say("range", { n: least, total: most });
    return element(
      "div",
      { class: isTick ? "field bool" : "field" },
      element("label", { for: id }, label),
      input,
      element("p", { class: "help", id: `help-${name}` }, [help, range].filter(Boolean).join(" ")),
      element("p", { class: "fault", id: `fault-${name}` }),
    );
  }

  byId("reset-rules").addEventListener("click", () => {
    go({ rules: new Map() });
    byId("rules-tab").focus();
  });

  return {
    /**
     * @param {Field[]} fields
     * @param {Problem[]} problems
     * @param {string} typing the id of the field that keeps what it holds
     */
    draw(fields, problems, typing) {
      const wanted = JSON.stringify([place.lesson, place.lang, fields.length]);
      if (wanted !== drawn) fill(byId("fields"), ...fields.map(row));
      drawn = wanted;
      fill(byId("rules-help"), say(fields.length > 0 ? "rules-help" : "no-rules"));
      for (const { name, value } of fields) {
        const input = control(`rule-${name}`);
        const fault = problems.find(({ parameter }) => parameter === name);
        if (input.type === "checkbox") input.checked = (place.rules.get(name) ?? value) === "true" || (!fault && value === "true");
        else if (input.id !== typing) input.value = place.rules.get(name) ?? value;
        input.setAttribute("aria-invalid", `${fault !== undefined}`);
        fill(byId(`fault-${name}`), fault?.message);
      }
    },
  };
})();
