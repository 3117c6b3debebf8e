package dev.hiveprep.syntax;

import java.util.List;

/** Which versions know a keyword at all. To the others it is a plain word. */
public final class KeywordAges {
  private static final String SINCE_3 =
      """
      ACTIVATE ACTIVE ALLOC_FRACTION ANY APPLICATION CHECK DEC DEFAULT DO ENFORCED KILL MANAGEMENT
      MAPPING MOVE NUMERIC PATH PLAN PLANS POOL QUERY QUERY_PARALLELISM REOPTIMIZATION RESOURCE
      SCHEDULING_POLICY SYNC TIME TIMESTAMPLOCALTZ UNIQUE UNMANAGED WORKLOAD ZONE
      """;

  private static final String SINCE_4 =
      """
      AST AT BRANCH CBO COMPACTIONID CONNECTOR CONNECTORS CONVERT COST CRON DCPROPERTIES DDL DEBUG
      DISABLED DISTRIBUTED ENABLED EVERY EXECUTE EXECUTED EXPIRE_SNAPSHOTS FORCE IGNORE JOINCOST
      LEADING MANAGED MANAGEDLOCATION OLDER OPTIMIZE PKFK_JOIN PREPARE QUALIFY REAL REMOTE RESPECT
      RETAIN RETENTION SCHEDULED SET_CURRENT_SNAPSHOT SNAPSHOTS SOME SPEC SYSTEM_TIME SYSTEM_VERSION
      TAG THAN TRAILING TRANSACTIONAL TRIM TYPE UNKNOWN URL WITHIN
      """;

  /** Hive 4.0 has dropped these, or does not have them yet. */
  private static final String OF_SOME_VERSIONS =
      """
      CATALOG CATALOGS CHERRY FAST FILES FORWARD LOCALLY ORDERED ORPHAN PARTIALSCAN PICK PRETTY
      PROPERTIES RECOVER VARIANT ZORDER
      """;

  private KeywordAges() {}

  /** False where that is in doubt, as it is on the legacy line. */
  public static boolean isKeywordOn(HiveVersion version, int type) {
    if (!Keywords.isKeyword(type) || holds(OF_SOME_VERSIONS, type)) {
      return false;
    } else if (holds(SINCE_4, type)) {
      return version.isAtLeast(HiveVersion.V4_0);
    }
    return version.isAtLeast(holds(SINCE_3, type) ? HiveVersion.V3_1 : HiveVersion.V2_3);
  }

  private static boolean holds(String words, int type) {
    return List.of(words.split("\\s", 0)).contains(Keywords.word(type));
  }
}
