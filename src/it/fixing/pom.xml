<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>fixing</artifactId>
  <version>1</version>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.hiveprep</groupId>
        <artifactId>hiveprep</artifactId>
        <version>@project.version@</version>
        <configuration>
          <hivevars><DAY>2024-03-05</DAY></hivevars>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
