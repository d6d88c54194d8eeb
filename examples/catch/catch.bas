# Catch: move the bat with O and P, and catch the ball.
  LET score=0: LET bat=15
  PRINT AT 10,5;"CATCH - press any key": PAUSE 0
@drop:
  CLS: PRINT "SCORE ";score: LET ball=10+INT (RND*10)
  FOR y=2 TO 20
    LET bat=bat+(INKEY$="p" AND bat<29)-(INKEY$="o" AND bat>2)
    PRINT AT y-1,ball;" ";AT y,ball;"o";AT 21,bat-2;" === ": PAUSE 3
  NEXT y
  IF ABS (ball-bat)>1 THEN GO TO @miss
  LET score=score+10: GO TO @drop
@miss:
  PRINT AT 10,11;"GAME OVER"
