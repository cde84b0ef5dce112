<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ripple</groupId>
    <artifactId>ripple</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>signals-core</artifactId>
  <description>The signal engine. It needs only the JDK.</description>

  <properties>
    <bench.skip>false</bench.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.reactivex.rxjava3</groupId>
      <artifactId>rxjava</artifactId>
      <version>3.1.12</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.pekko</groupId>
      <artifactId>pekko-stream_2.13</artifactId>
      <version>1.7.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.reactivestreams</groupId>
      <artifactId>reactive-streams-tck-flow</artifactId>
      <version>1.0.4</version>
      <scope>test</scope>
    </dependency>
    <!-- The TCK is written for TestNG. This engine runs it on the JUnit Platform, beside the other tests. -->
    <dependency>
      <groupId>org.junit.support</groupId>
      <artifactId>testng-engine</artifactId>
      <version>1.0.6</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testng</groupId>
      <artifactId>testng</artifactId>
      <version>7.11.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>bench</id>
      <dependencies>
        <dependency>
          <groupId>org.openjfx</groupId>
          <artifactId>javafx-base</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <!-- mvn -Pmutation verify -pl signals-core writes target/pit-reports/index.html. -->
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <skip>true</skip>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.20.4</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <targetClasses>${mutation.classes}</targetClasses>
              <targetTests>dev.ripple.signals.*Test</targetTests>
              <excludedGroups>heavy</excludedGroups>
              <excludedTestClasses>*TckTest,*PekkoTest,*RxJavaTest,*BlockingTest,*EventLoopTest,*RandomViewsTest,*DocsTest,*LayeringTest</excludedTestClasses>
              <parseSurefireConfig>false</parseSurefireConfig>
              <timeoutConstant>1500</timeoutConstant>
              <outputFormats>HTML,XML,CSV</outputFormats>
              <jvmArgs>-Xmx512m,-XX:+UseSerialGC,-XX:TieredStopAtLevel=1</jvmArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
      <properties>
        <!-- The engine: the root package, with none below it. -->
        <mutation.classes>~dev\.ripple\.signals\.[A-Z][^.]*</mutation.classes>
      </properties>
    </profile>
  </profiles>
</project>
