{#- The answers of one `column` of a `row` of the key. -#}
{%- for marking in row.cells[column.rank - 1] -%}
{%- set letter = column.parts[loop.index0][0] -%}
#par[{% if letter %}*{{ letter }})* {% endif %}#text(fill: faint, style: "italic", "départ " + {{ marking.start | typst }}) \ {% for line in marking.lines %}#{{ line | typst }}{% if not loop.last %} \ {% endif %}{% endfor %}]
{%- else -%}
_voir le corrigé, non vérifié_
{%- endfor -%}
