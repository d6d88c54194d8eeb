# What the menu shows of BASIC. It keeps to the top left of the screen.
10 PRINT "10 FOR r=4 TO 44"'"20 CIRCLE x,y,r"'"30 NEXT r"
20 FOR r=4 TO 44 STEP 8: CIRCLE INK 1+INT (r/18);64,98,r: NEXT r
