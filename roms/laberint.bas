10 REM LABERINT, for the ZX Spectrum
20 REM After Pili Lizaso, Elhuyar, 1986
30 REM l() is LAB: 0 free, 1 wall, 2 the exit, inside a ring of walls
40 REM m() is MARKA: 1 where the mouse has been
50 REM n() is NORANTZA: the change of column and row for each direction
60 REM b() is BIDEA: a stack of column, row and direction, p deep
70 GO SUB 2000: GO SUB 3000
100 REM The mouse is at x,y. Try each direction in turn
110 IF l(x,y)=2 THEN GO TO 600
120 LET d=o
130 IF d>8 THEN GO TO 300
140 LET u=x+n(d,1): LET v=y+n(d,2)
150 IF l(u,v)=1 OR m(u,v) THEN LET d=d+o: GO TO 130
160 IF e THEN IF l(u,y)=1 OR l(x,v)=1 THEN LET d=d+o: GO TO 130
200 REM Advance: push, mark and move
210 LET p=p+1: LET b(p,1)=x: LET b(p,2)=y: LET b(p,3)=d
220 LET t=1: LET c=6: GO SUB 500
230 LET x=u: LET y=v: LET m(x,y)=1
240 LET t=2: GO SUB 500: BEEP 1/200,24
250 GO TO 110
300 REM A dead end: pop, and go on from the next direction
310 IF p=0 THEN GO TO 700
320 LET t=4: LET c=5: GO SUB 500
330 LET x=b(p,1): LET y=b(p,2): LET d=b(p,3)+o: LET p=p-1
340 LET t=2: LET c=6: GO SUB 500: BEEP 1/200,12
350 GO TO 130
500 REM Draw tile t at x,y on paper c
510 IF z=1 THEN PRINT AT g+y,f+x; PAPER c;t$(t,1): RETURN
520 PRINT AT g+2*y,f+2*x; PAPER c;t$(t,2 TO 3);AT g+2*y+1,f+2*x;t$(t,4 TO 5): RETURN
600 REM Found: what is on the stack is the path
610 LET t=2: LET c=2: GO SUB 500: LET t=1
620 FOR i=p TO 1 STEP -1: LET x=b(i,1): LET y=b(i,2): GO SUB 500: NEXT i
630 LET a$=" Cheese! Moves: "+STR$ p+" ": LET c=4
640 BEEP 1/10,12: BEEP 1/10,16: BEEP 1/10,19: BEEP 1/3,24: GO TO 800
700 REM Nothing left to pop
710 LET a$=" No hi ha cam\a!! ": LET c=2
720 BEEP 1/5,2: BEEP 1/5,1: BEEP 1/5,0: BEEP 1/2,-1
800 PRINT AT 21,16-INT (LEN a$/2); PAPER c; INK 9;a$;
810 BRIGHT 0: PAPER 0: INK 7: GO TO 9999
2000 REM Read the graphics and the tables
2005 PRINT AT 10,12;"LABERINT"
2010 RESTORE: DIM n(8,2): FOR d=1 TO 8: READ n(d,1),n(d,2): NEXT d
2020 DIM t$(4,5): FOR t=1 TO 4: READ t$(t): NEXT t
2030 LET a=USR "a": FOR i=0 TO 151: READ b: POKE a+i,b: NEXT i
2040 READ w,h,q,r,o,e
2050 DIM l(w+2,h+2): DIM m(w+2,h+2): DIM b(w*h,3): LET p=0
2060 FOR x=1 TO w+2: LET l(x,1)=1: LET l(x,h+2)=1: NEXT x
2070 FOR y=2 TO h+1: LET l(1,y)=1: LET l(w+2,y)=1: NEXT y
2080 RETURN
3000 REM Read the maze and draw it, z characters to a cell
3010 BORDER 0: PAPER 0: INK 0: BRIGHT 0: CLS: BRIGHT 1
3020 LET z=1+(w<=15 AND h<=10)
3030 LET f=INT ((32-z*w)/2): LET g=INT ((22-z*h)/2)
3040 LET a$="": FOR i=1 TO z*w+2: LET a$=a$+"\b": NEXT i
3050 FOR i=g-1 TO g+z*h: PRINT AT i,f-1; INK 1;a$;: NEXT i
3060 LET f=f-2*z: LET g=g-2*z: LET c=7
3070 FOR y=2 TO h+1: READ a$: FOR x=2 TO w+1
3080 LET l(x,y)=CODE a$(x-1)-48
3090 IF l(x,y)<>1 THEN LET t=1+l(x,y): GO SUB 500
3100 NEXT x: NEXT y
3110 LET x=q+1: LET y=r+1: LET m(x,y)=1
3120 LET t=2: LET c=6: GO SUB 500: RETURN
7000 REM NORANTZA: north-west first, then clockwise
7010 DATA -1,-1,0,-1,1,-1,1,0,1,1,0,1,-1,1,-1,0
7020 REM Tiles, small and then large: floor, mouse, cheese, dead end
7030 DATA " \r\s\e ","\c\f\g\h\i","\d\j\k\l\m","x\n\o\p\q"
8000 REM The graphics, A to S. On a 128K machine T and U are keywords
8010 DATA 6,8,0,56,24,24,60,0: REM i with an acute accent
8020 DATA 251,251,251,0,191,191,191,0: REM bricks
8030 DATA 195,231,126,90,126,60,24,0: REM small mouse
8040 DATA 0,6,31,123,255,223,251,0: REM small cheese
8050 DATA 128,128,128,128,128,128,128,128: REM a large floor's left side
8060 DATA 255,128,129,130,130,193,135,143: REM large mouse
8070 DATA 255,0,192,32,32,224,240,216
8080 DATA 159,223,191,159,140,142,128,128
8090 DATA 252,255,248,240,96,112,0,0
8100 DATA 255,128,128,128,128,131,143,128: REM large cheese
8110 DATA 255,0,0,48,252,254,254,2
8120 DATA 191,179,179,191,189,191,128,128
8130 DATA 254,250,158,158,254,254,0,0
8140 DATA 255,128,128,128,128,128,130,129: REM large cross
8150 DATA 255,0,0,0,0,0,32,64
8160 DATA 128,129,130,128,128,128,128,128
8170 DATA 128,64,32,0,0,0,0,0
8180 DATA 255,128,128,128,128,128,128,128: REM large floor
8190 DATA 255,0,0,0,0,0,0,0
9000 REM Columns, rows, the entrance, the stride through NORANTZA, and 1 to cut no corners
9001 DATA 8,8,1,1,1,0
9002 DATA "00100010"
9003 DATA "10101010"
9004 DATA "10011101"
9005 DATA "01010111"
9006 DATA "01101001"
9007 DATA "10011101"
9008 DATA "10110111"
9009 DATA "11001002"
9999 REM The end
