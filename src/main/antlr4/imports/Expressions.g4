// Expressions, literals and types.
parser grammar Expressions;

expression  : NOT* comparison ((AND | OR) NOT* comparison)* ;
expressions : expression (COMMA expression)* ;

comparison
  : predicate ((EQUAL | UNEQUAL | NULL_SAFE | since3 IS NOT? DISTINCT FROM) predicate)*
    (since4 truthTest)?
  ;

predicate
  : operand test?
  | EXISTS OPEN selection CLOSE
  ;

test
  : (OPEN_ANGLE | CLOSE_ANGLE | OR_EQUAL) operand
  | since4 NOT? quantifiedTest
  | NOT? (inTest | betweenTest | likeTest | regexTest)
  ;

inTest      : IN OPEN (expressions | selection) CLOSE ;
betweenTest : BETWEEN operand AND operand ;
likeTest    : LIKE (since3 (ANY | ALL) OPEN expressions CLOSE | operand) ;
regexTest   : (RLIKE | REGEXP) operand ;

quantifiedTest
  : (EQUAL | UNEQUAL | OPEN_ANGLE | CLOSE_ANGLE | OR_EQUAL) (ALL | ANY | SOME) OPEN selection CLOSE
  ;

operand : term ((PLUS | DASH | STAR | TIGHT_SIGN | LOOSE_SIGN | DIV) term)* ;

term
  : (PLUS | DASH | TILDE)* atom (DOT NAME | OPEN_SQUARE expression CLOSE_SQUARE)*
    (before4 truthTest)?
  ;

// Hive 4 binds this more loosely than its forerunners do.
truthTest : IS NOT? (NULL | since3 (TRUE | FALSE) | since4 UNKNOWN) ;

atom
  : interval | nameOrCall | reservedCall | constant | parenthesized | caseWhen | cast
  | extractCall | floorCall | since4 trimCall
  ;

nameOrCall    : NAME (DOT NAME)? callRest? ;
reservedCall  : reservedFunction callRest ;
parenthesized : OPEN (expressions | selection) CLOSE ;
caseWhen      : CASE expression? (WHEN expression THEN expression)+ (ELSE expression)? END ;
extractCall   : EXTRACT OPEN (timeUnit | DAYOFWEEK) FROM expression CLOSE ;
floorCall     : FLOOR OPEN expression (TO timeUnit)? CLOSE ;
trimCall      : TRIM (OPEN (LEADING | TRAILING | BOTH)? argument? FROM argument CLOSE | callRest) ;

cast : CAST OPEN expression AS (simpleType (since4 FORMAT TEXT)? | since4 complexType) CLOSE ;

// Calls

call : (functionName | reservedFunction) callRest ;

callRest
  : OPEN (STAR | (DISTINCT | ALL) arguments? | (qualifier STAR | expression) (COMMA argument)*)?
    ( CLOSE (OVER window | since4 (WITHIN GROUP OPEN orderBy CLOSE | nullTreatment OVER window))?
    | since4 nullTreatment CLOSE OVER window
    )
  ;

arguments     : argument (COMMA argument)* ;
argument      : qualifier? STAR | expression ;
nullTreatment : (RESPECT | IGNORE) NULLS ;

reservedFunction
  : IF | ARRAY | MAP | GROUPING | CURRENT_DATE | CURRENT_TIMESTAMP
  | BIGINT | BINARY | BOOLEAN | DATE | DOUBLE | FLOAT | INT | INTEGER | SMALLINT | TIMESTAMP
  | since4 REAL
  ;

// Literals

constant
  : intervalLiteral
  | NUMBER | TYPED_NUMBER
  | TEXT+
  | NULL | TRUE | FALSE
  | (DATE | TIMESTAMP | since3 TIMESTAMPLOCALTZ) TEXT
  | CURRENT_DATE | CURRENT_TIMESTAMP
  | CHARSET HEX_NUMBER
  | since4 QUESTION
  ;

interval
  : INTERVAL (NUMBER | TEXT | OPEN expression CLOSE) intervalUnit
  | OPEN (NUMBER | TEXT) CLOSE intervalUnit
  ;

intervalLiteral : (NUMBER | TEXT) intervalUnit ;

intervalUnit
  : year (TO month)? | month | day (TO second)? | hour | minute | second
  ;

timeUnit : year | QUARTER | month | WEEK | WEEKS | day | hour | minute | second ;

year   : YEAR | YEARS ;
month  : MONTH | MONTHS ;
day    : DAY | DAYS ;
hour   : HOUR | HOURS ;
minute : MINUTE | MINUTES ;
second : SECOND | SECONDS ;

// Types

type : simpleType | complexType ;

simpleType
  : TINYINT | SMALLINT | INT | INTEGER | BIGINT | BOOLEAN | FLOAT | STRING | BINARY
  | DOUBLE PRECISION?
  | DATE | DATETIME
  | TIMESTAMP (since3 WITH LOCAL TIME ZONE)?
  | (DECIMAL | since3 (DEC | NUMERIC)) (OPEN NUMBER (COMMA NUMBER)? CLOSE)?
  | (CHAR | VARCHAR) OPEN NUMBER CLOSE
  | since3 TIMESTAMPLOCALTZ
  | since4 REAL
  | UNKNOWN_VALUE
  ;

complexType
  : ARRAY OPEN_ANGLE type CLOSE_ANGLE
  | MAP OPEN_ANGLE simpleType COMMA type CLOSE_ANGLE
  | STRUCT OPEN_ANGLE field (COMMA field)* CLOSE_ANGLE
  | UNIONTYPE OPEN_ANGLE type (COMMA type)* CLOSE_ANGLE
  | since42 VARIANT
  ;

field : NAME COLON type comment? | UNKNOWN_VALUE ;
