// Databases, views, functions, indexes, connectors and catalogs.
parser grammar Objects;

createDatabase
  : (DATABASE | SCHEMA) ifNotExists? NAME comment? location? (since4 MANAGEDLOCATION TEXT)?
    (WITH DBPROPERTIES properties)?
  | since4 REMOTE (DATABASE | SCHEMA) ifNotExists? NAME comment? USING NAME
    (WITH DBPROPERTIES properties)?
  ;

alterDatabase
  : (DATABASE | SCHEMA) NAME SET
    (DBPROPERTIES properties | OWNER principal | since3 location | since4 MANAGEDLOCATION TEXT)
  ;

createView
  : (OR REPLACE)? VIEW ifNotExists? tableName (OPEN NAME comment? (COMMA NAME comment?)* CLOSE)?
    comment? (PARTITIONED ON nameList)? (TBLPROPERTIES tableProperties)? AS with? selection
  ;

alterView
  : VIEW tableName AS?
    ( RENAME TO tableName
    | SET TBLPROPERTIES tableProperties
    | UNSET TBLPROPERTIES ifExists? tableProperties
    | addPartitions
    | dropPartitions
    | with? selection
    )
  ;

createMaterializedView
  : MATERIALIZED VIEW ifNotExists? tableName (before3 enable REWRITE | since3 disable REWRITE)?
    comment? (since4 PARTITIONED ON (nameList | partitionTransforms))?
    (since4 (CLUSTERED ON nameList | DISTRIBUTED ON nameList SORTED ON nameList))?
    tableStorage AS with? selection
  ;

alterMaterializedView : MATERIALIZED VIEW tableName ((enable | disable) REWRITE | REBUILD) ;

createFunction
  : FUNCTION functionName AS TEXT (USING resource (COMMA resource)*)?
  ;

resource : (JAR | FILE | ARCHIVE) TEXT ;

createMacro : MACRO noKeyword NAME OPEN columns? CLOSE expression ;

reload : RELOAD (FUNCTION | since4 FUNCTIONS) ;

createIndex
  : INDEX NAME ON TABLE tableName nameList AS TEXT (WITH DEFERRED REBUILD)?
    (IDXPROPERTIES properties)? (IN TABLE tableName)? tableStorage comment?
  ;

alterIndex : INDEX NAME ON tableName partition? (REBUILD | SET IDXPROPERTIES properties) ;

createConnector
  : CONNECTOR ifNotExists? NAME TYPE TEXT URL TEXT comment? (WITH DCPROPERTIES properties)?
  ;

alterConnector : CONNECTOR NAME SET (DCPROPERTIES properties | OWNER principal | URL TEXT) ;

createCatalog : CATALOG ifNotExists? NAME location comment? (since42 PROPERTIES properties)? ;
alterCatalog  : CATALOG NAME SET (location | since42 PROPERTIES properties) ;
