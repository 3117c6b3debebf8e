# What Apache Hive 2.3.10, 3.1.3 and 4.0.1 run for each launch, with E=env in the environment.

"the four namespaces":
  args: ["--hivevar", "a=1", "--hiveconf", "d=4", "-f", "job.q"]
  files: {"job.q": "SET b=2;\nSET system:c=3;\nSELECT '${a} ${hivevar:a} ${b} ${hiveconf:b} ${system:c} ${env:E} ${hiveconf:a} ${system:d}';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["set b=2", "set system:c=3", "sql SELECT '1 1 ${b} 2 3 env ${hiveconf:a} 4'"]
    beeline 2.3, beeline 3.1:
      ["set b=2", "set system:c=3", "sql SELECT '1 1 ${b} 2 3 env ${hiveconf:a} ${system:d}'"]

"what is no reference":
  args: ["--hivevar", "a=1", "--hivevar", "t_1=x", "-f", "job.q"]
  files: {"job.q": "SELECT '${ a} ${a } $${a} \\${a} ${a}} ${} ${${a}} ${t_${a}} $<a>';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["sql SELECT '${ a} ${a } $1 \\1 1} ${} ${1} x $<a>'"]

"SET substitutes early what it can":
  args: ["-f", "job.q"]
  files: {"job.q": "SET hivevar:a=1;\nSET hivevar:p=${a}/${b};\nSET hivevar:a=2;\nSET hivevar:b=3;\nSELECT '${p}';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["set hivevar:a=1", "set hivevar:p=${a}/${b}", "set hivevar:a=2", "set hivevar:b=3", "sql SELECT '1/3'"]

"SET keeps quotes and inner signs":
  args: ["-f", "job.q"]
  files: {"job.q": "SET hivevar:a = 'x = y' ;\nSET hiveconf: b=;\nSET hivevar: c=1;\nSELECT ${a}, '${hiveconf:b}${c}';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["set hivevar:a = 'x = y'", "set hiveconf: b=", "set hivevar: c=1", "sql SELECT 'x = y', '${c}'"]

"Hadoop expands settings, and stops at an unknown name":
  args: ["-f", "job.q"]
  files: {"job.q": "SET x=${y}/${z}/${y};\nSET y=1;\nSELECT '${hiveconf:x}';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["set x=${y}/${z}/${y}", "set y=1", "sql SELECT '1/${z}/${y}'"]

"RESET keeps names that Hive does not know":
  args: ["-f", "job.q"]
  files: {"job.q": "SET x=1;\nSET hive.variable.substitute=false;\nSELECT '${hiveconf:x}';\nRESET;\nSELECT '${hiveconf:x}';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["set x=1", "set hive.variable.substitute=false", "sql SELECT '${hiveconf:x}'", "sql SELECT '1'"]

"a value is not split again":
  args: ["--hivevar", "a='p;q', 1 -- r", "-f", "job.q"]
  files: {"job.q": "SELECT ${a};\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["sql SELECT 'p;q', 1 -- r"]

"comments":
  args: ["--hivevar", "a=1", "-f", "job.q"]
  files: {"job.q": "-- first\nSELECT a, -- second ${a}\n  -- third\n\n  b\n-- fourth\nFROM t;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT a, -- second 1\n  -- third\n\n  b\nFROM t"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT a,\nb\nFROM t"]

"a terminator in a comment":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT a -- one; two\nFROM t;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT a -- one", "sql two\nFROM t"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT a\nFROM t"]

"an odd quote in a comment":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT 1; -- it's\nSELECT 2;\nSELECT 3;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT 1", "sql -- it's\nSELECT 2;\nSELECT 3;"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT 1", "sql SELECT 2", "sql SELECT 3"]

"a comment before SET":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT 1; -- next\nSET hivevar:a=1;\nSELECT '${a}';\n"}
  runs:
    hive 2.3:
      ["sql SELECT 1", "sql -- next\nSET hivevar:a=1", "sql SELECT '${a}'"]
    hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["sql SELECT 1", "set hivevar:a=1", "sql SELECT '1'"]

"hash comments":
  args: ["-f", "job.q"]
  files: {"job.q": "# one\nSET hivevar:a=1;\n# two\nSELECT '${a}';\n"}
  runs:
    hive 2.3:
      ["sql # one\nSET hivevar:a=1", "sql # two\nSELECT '${a}'"]
    hive 3.1, hive 4.0:
      ["set hivevar:a=1", "sql # two\nSELECT '1'"]
    beeline 2.3, beeline 3.1:
      ["set hivevar:a=1", "sql SELECT '1'"]

"quotes in quotes":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT \"it's\";\nSELECT '\"';\nSELECT `a;b`;\n"}
  runs:
    hive 2.3, hive 3.1:
      ["sql SELECT \"it's\";\nSELECT '\"';\nSELECT `a;b`;"]
    hive 4.0:
      ["sql SELECT \"it's\"", "sql SELECT '\"'", "sql SELECT `a;b`"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT \"it's\"", "sql SELECT '\"'", "sql SELECT `a", "sql b`"]

"escapes":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT 'a\\;b', 'c;d', 'e\\'f';\nSELECT '\\\\'; -- g\nSELECT 1\\;;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT 'a\\;b', 'c;d', 'e\\'f'", "sql SELECT '\\\\'", "sql -- g\nSELECT 1;"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT 'a\\;b', 'c;d', 'e\\'f'", "sql SELECT '\\\\'", "sql SELECT 1;"]

"a string over lines":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT 'a\n-- b\n\n   c';\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT 'a\n\n   c'"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT 'a\n-- b\nc'"]

"CRLF, tabs and no last terminator":
  args: ["-f", "job.q"]
  files: {"job.q": "SET hivevar:a=1;\r\nSELECT\t'${a}',\r\n\t2;;\r\nSELECT 3"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["set hivevar:a=1", "sql SELECT\t'1',\n\t2", "sql SELECT 3"]
    beeline 2.3, beeline 3.1:
      ["set hivevar:a=1", "sql SELECT\t'1',\n2", "sql SELECT 3"]

"commands":
  args: ["--hivevar", "a=1", "-f", "job.q"]
  files: {"job.q": "ADD JAR /${a}.jar;\nLIST JARS;\ndelete jar /${a}.jar;\nDELETE FROM t;\ndfs -ls /${a}/*;\nSET ROLE admin;\nreload function;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 2.3, beeline 3.1:
      ["add JAR /1.jar", "delete jar /1.jar", "sql DELETE FROM t", "dfs -ls /1/*", "sql SET ROLE admin", "sql reload function"]

"the shell escape":
  args: ["--hivevar", "a=1", "-f", "job.q"]
  files: {"job.q": "!sh echo ${a};\nSELECT 1;\n!echo ${a};\nSELECT 2;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["shell sh echo 1", "sql SELECT 1", "shell echo 1", "sql SELECT 2"]
    beeline 2.3, beeline 3.1:
      ["shell echo ${a};", "sql SELECT 1"]

"quit":
  args: ["-f", "job.q"]
  files: {"job.q": "SELECT 1;\nquit;\nSELECT 2;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT 1"]
    beeline 2.3, beeline 3.1:
      ["sql SELECT 1", "sql quit", "sql SELECT 2"]

"SOURCE":
  args: ["--hivevar", "b=lib", "-f", "job.q"]
  files: {"job.q": "SOURCE lib.q;\nSELECT '${a}';\nSOURCE ${b}.q;\n", "lib.q": "SET hivevar:a=1;\nSELECT 'x;y'"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["set hivevar:a=1", "sql SELECT 'x;y'", "sql SELECT '1'", "set hivevar:a=1", "sql SELECT 'x;y'"]
    beeline 2.3, beeline 3.1:
      ["set hivevar:a=1", "sql SELECT 'x", "sql y'", "sql SELECT '1'"]

"a comment in a sourced file":
  args: ["-f", "job.q"]
  files: {"job.q": "SOURCE lib.q;\nSELECT 3;\n", "lib.q": "-- one\nSELECT 1; -- two\nSELECT 2;\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT 1", "sql -- two\nSELECT 2", "sql SELECT 3"]
    beeline 2.3:
      []
    beeline 3.1:
      ["sql SELECT 1", "sql SELECT 3"]

"!run":
  args: ["-f", "job.q"]
  files: {"job.q": "!run lib.q\nSELECT '${a}';\n", "lib.q": "SET hivevar:a=1;\nSELECT 1, -- one\n  2"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["shell run lib.q\nSELECT '${a}'"]
    beeline 2.3:
      ["set hivevar:a=1", "sql SELECT 1,\nSELECT '1'"]
    beeline 3.1:
      ["set hivevar:a=1", "sql SELECT 1, \n2", "sql SELECT '1'"]

"another delimiter":
  args: ["-f", "job.q"]
  files: {"job.q": "!delimiter $$\nSELECT 1$$\n"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["shell delimiter $$\nSELECT 1$$"]
    beeline 2.3:
      []
    beeline 3.1:
      ["sql SELECT 1"]

"two start-up files":
  args: ["-i", "one.q", "-i", "two.q", "-f", "job.q"]
  files: {"job.q": "SELECT 3;\n", "one.q": "SELECT 1;", "two.q": "SELECT 2;"}
  runs:
    hive 2.3, hive 3.1, hive 4.0, beeline 3.1:
      ["sql SELECT 1", "sql SELECT 2", "sql SELECT 3"]
    beeline 2.3:
      ["sql SELECT 1", "sql SELECT 3"]

"comments in -e":
  args: ["-e", "SELECT 1; -- one\nSELECT 2;"]
  files: {}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql SELECT 1", "sql -- one\nSELECT 2"]
    beeline 2.3:
      ["sql SELECT 1"]
    beeline 3.1:
      ["sql SELECT 1", "sql SELECT 2"]

"-e that starts with a comment":
  args: ["-e", "-- one\nSELECT 1;"]
  files: {}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql -- one\nSELECT 1"]
    beeline 2.3, beeline 3.1:
      []

"forms of a flag":
  args: ["-hivevar", "a=1=2", "--hivevar=b=3", "--hivevar", "c", "4", "--hivevar", "d=\"5\"", "--hivevar", "e", "-f", "job.q"]
  files: {"job.q": "SELECT '${a} ${b} ${c} ${d} ${e}';\n"}
  runs:
    hive 2.3, hive 3.1, beeline 2.3, beeline 3.1:
      ["sql SELECT '1=2 3 4 \"5 true'"]
    hive 4.0:
      ["sql SELECT '1=2 3 4 \"5\" true'"]

"--hivevar beats -d, and --database comes first":
  args: ["--hivevar", "a=1", "-d", "a=2", "-db=3", "-i", "one.q", "--database", "db_${a}", "-f", "job.q"]
  files: {"job.q": "SELECT '${a} ${b}';\n", "one.q": "SELECT 0;"}
  runs:
    hive 2.3, hive 3.1, hive 4.0:
      ["sql use db_1", "sql SELECT 0", "sql SELECT '1 3'"]

"variables in the URL":
  args: ["-u", "jdbc:hive2:///default?c=%41#a=1;b=2", "--hivevar", "a=3", "-f", "job.q"]
  files: {"job.q": "SELECT '${a} ${b} ${hiveconf:c}';\n"}
  runs:
    beeline 2.3, beeline 3.1:
      ["sql SELECT '3 2 A'"]
