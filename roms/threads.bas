10 REM THREADS: join each pin to the one at twice its number
20 BORDER 0: PAPER 0: INK 6: BRIGHT 1: CLS
30 LET n=96: DIM x(n): DIM y(n)
40 LET c=COS (2*PI/n): LET s=SIN (2*PI/n): LET u=0: LET v=-86
50 FOR i=1 TO n
60 LET x(i)=128+INT (u+.5): LET y(i)=87+INT (v+.5): PLOT x(i),y(i)
70 LET t=u*c-v*s: LET v=u*s+v*c: LET u=t
80 NEXT i
90 FOR i=1 TO n
100 LET j=2*i-1-n*(i>n/2)
110 PLOT x(i),y(i): DRAW x(j)-x(i),y(j)-y(i): BEEP .01,i/4
120 NEXT i
130 INK 7: BRIGHT 0
