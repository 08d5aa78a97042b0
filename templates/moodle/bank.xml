<?xml version="1.0" encoding="UTF-8"?>
{# Outside CDATA, Moodle's parser drops a space that follows an entity and comes before another, or before an accent. #}
{% component moodle_text(text) -%}
<text><![CDATA[{{ text | str | replace(from="]]>", to="]]]]><![CDATA[>") | safe }}]]></text>
{%- endcomponent %}
{% component moodle_field(tag, field) -%}
<{{ tag }} format="html">{{ <moodle_text text={field.html} /> }}{% for name, contents in field.files %}<file name="{{ name }}" path="/" encoding="base64">{{ contents | safe }}</file>{% endfor %}</{{ tag }}>
{%- endcomponent %}
{% component moodle_answer(text, fraction, format = "html") -%}
<answer fraction="{{ fraction }}" format="{{ format }}">{{ <moodle_text text /> }}<feedback format="html"><text></text></feedback></answer>
{%- endcomponent %}
<quiz>
{% for category in categories %}
{# A random question is worth 1 point, whatever the bank says: the teacher reads its worth here. #}
{% set path %}$course$/top/{{ category.path | safe }} ({{ <worth points={category.questions[0].points} /> }}){% endset %}
<question type="category"><category>{{ <moodle_text text={path} /> }}</category></question>
{% for question in category.questions %}
{% set quiz = question.quiz %}
{# Moodle compares numbers as floats, with a margin that lets large ones differ. #}
{% set type = "essay" if not quiz else "multichoice" if quiz.form != "missing" else "numerical" if quiz.hidden < 1000000000 else "shortanswer" %}
<question type="{{ type }}">
<name>{{ <moodle_text text={category.name ~ " (variante " ~ loop.index ~ ")" if category.questions | length > 1 else category.name} /> }}</name>
{{ <moodle_field tag="questiontext" field={question.text} /> }}
{{ <moodle_field tag="generalfeedback" field={question.feedback} /> }}
<defaultgrade>{{ question.points.number }}</defaultgrade>
<penalty>{{ 1 if quiz and quiz.form == "winner" else "0.3333333" }}</penalty>
<hidden>0</hidden>
{% if type == "essay" %}
<responseformat>editor</responseformat>
<responserequired>1</responserequired>
<responsefieldlines>15</responsefieldlines>
<attachments>0</attachments>
<attachmentsrequired>0</attachmentsrequired>
{{ <moodle_field tag="graderinfo" field={question.feedback} /> }}
<responsetemplate format="html"><text></text></responsetemplate>
{% elif type == "numerical" %}
<answer fraction="100" format="moodle_auto_format"><text>{{ quiz.hidden }}</text><feedback format="html"><text></text></feedback><tolerance>0</tolerance></answer>
<unitgradingtype>0</unitgradingtype>
<showunits>3</showunits>
{% elif type == "shortanswer" %}
<usecase>0</usecase>
{{ <moodle_answer text={quiz.hidden} fraction={100} format="moodle_auto_format" /> }}
{{ <moodle_answer text={quiz.hidden | n | replace(from=" ", to=" ")} fraction={100} format="moodle_auto_format" /> }}
{% else %}
<single>{{ quiz.form == "winner" }}</single>
<shuffleanswers>false</shuffleanswers>
<answernumbering>none</answernumbering>
{% if quiz.form == "winner" %}
{{ <moodle_answer text="Commencer" fraction={100 if quiz.wins else 0} /> }}
{{ <moodle_answer text="Laisser commencer l’adversaire" fraction={0 if quiz.wins else 100} /> }}
{% else %}
{% for option in quiz.options %}
{{ <moodle_answer text={question.options[loop.index0].html} fraction={quiz.share if option[1] else -100} /> }}
{% endfor %}
{{ <moodle_answer text={"Aucun de ces coups" if quiz.form == "moves" else "Aucune de ces valeurs"} fraction={-100 if [option for option in quiz.options if option[1]] else 100} /> }}
{% if not quiz.options %}
{# Moodle needs two options. #}
{{ <moodle_answer text="Passer son tour" fraction={-100} /> }}
{% endif %}
{% endif %}
{% endif %}
</question>
{% endfor %}
{% endfor %}
</quiz>
