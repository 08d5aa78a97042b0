(function complete(edited, usual) {
  for (const [name, phrase] of Object.entries(usual)) {
    if (edited[name] === undefined) edited[name] = phrase;
    else if (phrase.constructor === Object) complete(edited[name], phrase);
  }
})
