document.currentScript.data = {"wins":true,"hidden":null,"moves":[[[1,1,1000384,3],true,null]]};
