<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# A cell of text is never run as a formula. A spreadsheet would read `_x0041_` as a letter. #}
{% component text_cell(text, style = 2) %}<c s="{{ style }}" t="inlineStr"><is><t>{{ text | replace(from="_x", to="_x005F_x") }}</t></is></c>{% endcomponent %}
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetViews><sheetView workbookViewId="0"><pane xSplit="2" ySplit="2" topLeftCell="C3" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>
<cols><col min="1" max="1" width="24" customWidth="1"/><col min="2" max="2" width="8" customWidth="1"/>
{% for rank in range(end=questions) %}
<col min="{{ 3 + 2 * rank }}" max="{{ 3 + 2 * rank }}" width="28" customWidth="1"/><col min="{{ 4 + 2 * rank }}" max="{{ 4 + 2 * rank }}" width="8" customWidth="1"/>
{% endfor %}
</cols>
<sheetData>
<row r="1">{{ <text_cell text="Élève" /> }}{{ <text_cell text="Total" /> }}{% for column in key.columns %}{% for part in column.parts %}{% set name = column.rank ~ (part[0] or "") %}{{ <text_cell text={name ~ ". " ~ column.title} /> }}{{ <text_cell text={"Note " ~ name} /> }}{% endfor %}{% endfor %}{{ <text_cell text="Code" /> }}</row>
<row r="2">{{ <text_cell text="Barème" /> }}<c s="2"><f>SUM(C2:{{ last_column }}2)</f><v>{{ key.points.number }}</v></c>{% for column in key.columns %}{% for part in column.parts %}<c s="2"/><c s="2"><v>{{ part[1].number }}</v></c>{% endfor %}{% endfor %}</row>
{% for row in key.rows %}
{% set line = loop.index + 2 %}
<row r="{{ line }}">{{ <text_cell text={row.pupil.label} /> }}<c s="2"><f>SUM(C{{ line }}:{{ last_column }}{{ line }})</f><v>0</v></c>
{%- for markings in row.cells %}{% for marking in markings %}{{ <text_cell text={"départ " ~ marking.start ~ "\n" ~ (marking.lines | join(sep="\n"))} style={1} /> }}<c s="3"/>{% else %}{{ <text_cell text="voir le corrigé, non vérifié" style={1} /> }}<c s="3"/>{% endfor %}{% endfor %}{{ <text_cell text={row.pupil.code} /> }}</row>
{% endfor %}
</sheetData>
</worksheet>
