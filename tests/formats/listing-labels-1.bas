# A listing with labels, as the editor saves one that it has changed.
Auto @start
  PRINT "never"
@start:
  LET lives=3
  13 INPUT n$
  GO TO @end
  16
@end: PRINT “Adiós, ”;n$
