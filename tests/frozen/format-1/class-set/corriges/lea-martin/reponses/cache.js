document.currentScript.data = {"wins":false,"hidden":90007,"moves":[]};
