cannot-pack = impossible de créer une archive : { $error }
template-nesting-limit = un modèle est limité à { $limit } niveaux d'imbrication
class-needs-answer-class = un lot de copies a besoin du `class="answer"` de `templates/parts/solution.html`
malformed-fragment =
    un fichier de `templates/` n'est pas du XHTML bien formé : { $error }
    près de : { $around }
close-every-tag = ferme chaque balise, comme dans `<br/>`, et écris `&#160;` ou `&amp;`, et non `&nbsp;` ou `&`
url-too-long-for-qr = l'adresse `url` du recueil ne tient pas dans un code QR : { $error }
template-replaces-nothing = `templates/{ $name }` ne remplace aucun fichier intégré ; voulais-tu écrire `templates/{ $meant }` ?
template-ignores-pictures = `templates/{ $name }` ne lit jamais `depicted`, contrairement au modèle intégré, et risque donc de parler de tas dans un défi qui a une clé `picture`
no-such-template = `templates/{ $name }` n'existe pas
word-is-missing = `templates/{ $file }` n'a pas de clé `{ $key }` sous `[{ $table }]`
in-templates = dans `templates/` : { $error }
in-answer-table = dans `reponses.csv` : { $error }
template-outdated = `templates/{ $name }` a peut-être été écrit pour une autre version du fichier intégré ; déplace-le, lance `defis init --template { $name }`, et reporte tes modifications
template-retired = `templates/{ $name }` n'est plus un fichier intégré, et tes modifications y sont donc sans effet ; reporte-les dans le fichier qu'indique `CHANGELOG.md`, puis supprime-le
template-carries-another = dans un recueil, chaque modèle a son propre fichier
move-carried-template = supprime cette ligne, et mets ce qui la suit dans le fichier qu'elle nomme
