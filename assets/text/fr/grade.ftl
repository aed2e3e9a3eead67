grade-fine = belle réussite
grade-excellent = réussite excellente
grade-perfect = réussite parfaite
