// SELECT, INSERT and their clauses.
parser grammar Queries;

query
  : with? (fromFirst (setOperator fromFirst)* | insert (selection | before4 values) | selection)
  ;

with        : WITH commonTable (COMMA commonTable)* ;
commonTable : NAME (since4 nameList)? AS OPEN query CLOSE ;

fromFirst : from fromFirstBody+ ;

fromFirstBody
  : insert? select lateralView? filters arrangement
  ;

insert
  : INSERT
    ( OVERWRITE (LOCAL? DIRECTORY TEXT rowFormat? storage? | TABLE tableName partition?) ifNotExists?
    | INTO TABLE? tableName partition? nameList?
    )
  ;

selection : selectBlock (setOperator selectBlock)* arrangement ;

selectBlock
  : select from? filters
  | OPEN selection CLOSE
  | since4 values
  ;

setOperator : (UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)? ;

filters     : where? groupBy? having? windows? (since4 QUALIFY expression)? ;
arrangement : orderBy? clusterBy? distributeBy? sortBy? limit? ;

// What is selected

select
  : SELECT HINT? ((ALL | DISTINCT)? selectItem (COMMA selectItem)* | TRANSFORM OPEN arguments CLOSE script)
  | (MAP | REDUCE) arguments script
  ;

selectItem : allColumns | expression (AS (NAME | nameList) | NAME)? ;
allColumns : (NAME DOT (NAME DOT (since4 NAME DOT)?)?)? STAR ;

script
  : rowFormat? (RECORDWRITER TEXT)?
    USING TEXT (AS (OPEN scriptColumns CLOSE | scriptColumns))?
    rowFormat? (RECORDREADER TEXT)?
  ;

scriptColumns : columns | names ;

values    : VALUES valuesRow (COMMA valuesRow)* ;
valuesRow : OPEN expression (since4 AS? NAME)? (COMMA expression (since4 AS? NAME)?)* CLOSE ;

// Where it comes from

from : FROM (UNIQUEJOIN uniqueJoinSource (COMMA uniqueJoinSource)+ | joined) ;

uniqueJoinSource : PRESERVE? tableName tableSample? (AS? NAME)? OPEN expressions CLOSE ;

joined
  : (source | OPEN joined CLOSE) (COMMA source | joinOperator source (ON expression | USING nameList)?)*
  ;

joinOperator : (INNER | CROSS | (RIGHT | FULL) OUTER? | LEFT (OUTER | SEMI)?)? JOIN ;

source
  : ( tableFunction
    | table
    | subquery
    | before3 OPEN values CLOSE AS? NAME nameList
    | since3 valuesTable
    )
    lateralView*
  ;

subquery    : OPEN query CLOSE AS? NAME ;
valuesTable : TABLE OPEN values CLOSE AS? NAME nameList ;

table
  : tableName tableProperties? tableSample? (since4 asOf)? (AS? NAME)?
  ;

asOf
  : FOR (SYSTEM_TIME AS OF expression | SYSTEM_VERSION AS OF (NUMBER | TEXT))
  ;

tableSample
  : TABLESAMPLE OPEN
    ( BUCKET NUMBER OUT OF NUMBER (ON expressions)?
    | NUMBER (PERCENT | ROWS)
    | BYTE_COUNT
    )
    CLOSE
  ;

tableFunction
  : NAME OPEN ON (tableFunction | table | subquery) partitioning?
    (tableFunctionArgument (COMMA tableFunctionArgument)*)? CLOSE NAME?
  ;

tableFunctionArgument : NAME OPEN expression CLOSE ;

lateralView
  : (since3 COMMA)? LATERAL
    ( VIEW OUTER? call NAME (AS names)?
    | since3 valuesTable
    )
  ;

// Clauses

where  : WHERE expression ;
having : HAVING expression ;

groupBy
  : GROUP BY
    ( (ROLLUP | CUBE) OPEN expressions CLOSE
    | (OPEN CLOSE | expressions) (WITH (ROLLUP | CUBE))? groupingSets?
    )
  ;

groupingSets : GROUPING SETS OPEN groupingSet (COMMA groupingSet)* CLOSE ;
groupingSet  : OPEN CLOSE | expression ;

orderBy      : ORDER BY orderKeys ;
sortBy       : SORT BY orderKeys ;
clusterBy    : CLUSTER BY expressions ;
distributeBy : DISTRIBUTE BY expressions ;
limit        : LIMIT NUMBER (COMMA NUMBER | OFFSET NUMBER)? ;

orderKeys : expression direction (COMMA expression direction)* ;
direction : (ASC | DESC)? (NULLS (FIRST | LAST))? ;

// Windows

windows : WINDOW NAME AS window (COMMA NAME AS window)* ;
window  : NAME | OPEN NAME? partitioning? frame? CLOSE ;

partitioning
  : PARTITION BY expressions orderBy?
  | orderBy
  | DISTRIBUTE BY expressions sortBy?
  | sortBy
  | clusterBy
  ;

frame
  : (ROWS | RANGE)
    (BETWEEN frameBound AND frameBound | (UNBOUNDED | NUMBER) PRECEDING | CURRENT ROW)
  ;

frameBound : (UNBOUNDED | NUMBER) (PRECEDING | FOLLOWING) | CURRENT ROW ;
