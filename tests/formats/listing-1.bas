#xagua 1 numbers-as-typed
#program "Sample"
Auto 20
Var score: Num = 12.5
Var i: NumFOR = 3, 9, 2, 10, 2
Var m: NumArray(2, 2) = 1, -2, 0.1, 70000
Var n$: Str = "say ""\a"""
Var w$: StrArray(2, 3) = "onetwo"
  10 STOP
  20 PRINT score;" ";i;" ";m(2,2);" ";w$(2);" ";1\{=300}
  30 PRINT "\{i2}£©▚\u\\";.5;FN d(.1)
  40 DEF FN d(x)=x+x: REM \{165}
