<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>render</artifactId>
  <version>1</version>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.hiveprep</groupId>
        <artifactId>hiveprep</artifactId>
        <version>@project.version@</version>
        <configuration>
          <paths><path>src/main/hive</path></paths>
          <includes><include>daily/</include></includes>
          <hivevars>
            <DAY>beaten by the property</DAY>
            <RELEASE>${project.version}</RELEASE>
          </hivevars>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
