grade-fine = fine
grade-excellent = excellent
grade-perfect = perfect
