10 REM JUGUEM A BARCOS?
20 REM Johnny hides five ships, all lying across. Roy, that is you, fires
30 REM g(row,column) is the ship there, or 0, and is negative once hit
40 REM Ship s has h(s) cells left of l(s), and starts at r(s),c(s)
50 GO SUB 2000
60 GO SUB 1000: GO SUB 3000
100 REM Roy calls a cell, such as b7
110 INPUT "Roy, your shot (as b7): "; LINE a$
120 IF LEN a$<>2 THEN GO TO 110
130 LET y=CODE a$-96+32*(a$<"a"): LET x=CODE a$(2)-47
140 IF y<1 OR y>10 OR x<1 OR x>10 THEN GO TO 110
150 LET n=n+1: LET s=g(y,x): PRINT AT 7,25;n
160 IF s=0 THEN LET t=2: GO SUB 500: GO TO 300
170 IF h(ABS s)=0 THEN GO TO 300
200 REM A hit. The same cell again does no more harm
210 IF s>0 THEN LET g(y,x)=-s: LET h(s)=h(s)-1
220 LET s=ABS s: LET t=3: GO SUB 500
230 IF h(s) THEN LET v$="tocat": LET k=6: GO SUB 600: BEEP .1,0: BEEP .2,7: GO TO 110
240 LET t=4: FOR x=c(s) TO c(s)+l(s)-1: GO SUB 500: NEXT x
250 LET v$="enfonsat": LET k=2: GO SUB 600: LET f=f-1: PRINT AT 10,25;f
260 FOR i=12 TO 0 STEP -2: BEEP .06,i: NEXT i
270 IF f THEN GO TO 110
280 INPUT ("All sunk in ";n;" shots. Again? "); LINE a$
290 IF a$<>"n" AND a$<>"N" THEN GO TO 60
295 GO TO 9999
300 LET v$="aigua": LET k=5: GO SUB 600: BEEP .05,-12: GO TO 110
500 REM Draw tile t at x,y
510 PRINT AT 2*y-1,2*x; PAPER p(t); INK q(t); BRIGHT 1;t$(t,1 TO 2);AT 2*y,2*x;t$(t,3 TO 4): RETURN
600 REM Johnny answers v$, in ink k
610 PRINT AT 15,24;"Johnny:";AT 17,24;a$;AT 18,24; INK k; BRIGHT 1;(v$+"   ")( TO 8): RETURN
1000 REM Hide the ships, so that none touches another
1010 DIM g(10,10): LET n=0: LET f=5
1020 FOR s=1 TO 5: LET h(s)=l(s)
1030 LET y=1+INT (RND*10): LET x=1+INT (RND*(11-l(s)))
1040 FOR i=1 TO s-1
1050 IF ABS (y-r(i))<2 AND x<=c(i)+l(i) AND c(i)<=x+l(s) THEN GO TO 1030
1060 NEXT i
1070 LET r(s)=y: LET c(s)=x: FOR i=x TO x+l(s)-1: LET g(y,i)=s: NEXT i
1080 NEXT s: RETURN
2000 REM Read the fleet, the tiles and the graphics
2010 RANDOMIZE: DIM l(5): DIM h(5): DIM r(5): DIM c(5): DIM t$(4,4): DIM p(4): DIM q(4)
2020 FOR s=1 TO 5: READ l(s): NEXT s
2030 FOR t=1 TO 4: READ t$(t),p(t),q(t): NEXT t
2040 FOR i=0 TO 87: READ a: POKE USR "a"+i,a: NEXT i: RETURN
3000 REM Draw the sea
3010 BORDER 0: PAPER 0: INK 7: CLS
3020 PRINT AT 0,2;"0 1 2 3 4 5 6 7 8 9";AT 1,24; INK 6;"Juguem a";AT 2,24;"barcos?"
3030 PRINT AT 6,24;"Shots";AT 7,25;n;AT 9,24;"Ships";AT 10,25;f
3040 LET a$="": LET b$="": FOR x=1 TO 10: LET a$=a$+t$(1,1 TO 2): LET b$=b$+t$(1,3 TO 4): NEXT x
3050 FOR y=1 TO 10: PRINT AT 2*y-1,0;CHR$ (96+y);" "; PAPER 1; INK 5; BRIGHT 1;a$;AT 2*y,2;b$: NEXT y
3060 RETURN
7000 DATA 5,4,3,3,2
7010 REM Tiles, with paper and ink: open sea, a splash, fire, a wreck
7020 DATA "\a   ",1,5,"\b\c\d\e",1,7,"\f\g\h\i",2,6,"\j\j\k\k",0,2
8000 DATA 128,0,0,0,0,12,18,0: REM a wave
8010 DATA 0,0,3,12,16,19,36,36,0,0,192,48,8,200,36,36: REM a splash
8020 DATA 36,36,19,16,12,3,0,0,36,36,200,8,48,192,0,0
8030 DATA 0,1,1,3,19,23,31,31,0,0,136,136,216,248,248,252: REM fire
8040 DATA 63,62,60,60,28,14,3,0,252,124,60,60,56,112,192,0
8050 DATA 0,0,16,16,58,126,126,255: REM a wreck
8060 DATA 255,219,255,255,0,102,153,0
9999 REM The end
