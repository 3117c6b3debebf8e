// Privileges and roles.
parser grammar Access;

grant
  : GRANT
    ( privileges securable? TO principals (WITH GRANT OPTION)?
    | ROLE? names TO principals (WITH ADMIN OPTION)?
    )
  ;

revoke
  : REVOKE
    ( (GRANT OPTION FOR)? privileges securable? FROM principals
    | (ADMIN OPTION FOR)? ROLE? names FROM principals
    )
  ;

setRole : SET ROLE (ALL | NONE | NAME) ;

showAccess
  : GRANT principal? (ON (ALL | securableObject | TABLE? tableName nameList? partition?))?
  | ROLE GRANT principal
  | CURRENT? ROLES
  | PRINCIPALS NAME
  ;

privileges : privilege nameList? (COMMA privilege nameList?)* ;

privilege
  : ALL | ALTER | UPDATE | CREATE | DROP | LOCK | SELECT | INSERT | DELETE | SHOW_DATABASE
  | before3 INDEX
  ;

securable : ON (securableObject | TABLE? tableName partition?) ;

securableObject
  : (DATABASE | SCHEMA | SERVER | since4 CONNECTOR) NAME
  | URI TEXT
  ;

principals : principal (COMMA principal)* ;
principal  : (USER | GROUP | ROLE) NAME ;
