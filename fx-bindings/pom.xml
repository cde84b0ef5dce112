<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ripple</groupId>
    <artifactId>ripple</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>fx-bindings</artifactId>
  <description>Ties Ripple's signals to JavaFX.</description>

  <properties>
    <bench.skip>false</bench.skip>
    <fx.platform>-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dtestfx.headless=true</fx.platform>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ripple</groupId>
      <artifactId>signals-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <!-- The application picks the version. -->
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-fxml</artifactId>
      <version>${javafx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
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
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${fx.platform} -Dtestfx.robot=glass -Dprism.order=sw</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs the tests in a real window, so it needs a display: xvfb-run -a mvn -Pwindow test -->
      <id>window</id>
      <properties>
        <fx.platform>-Dtestfx.headless=false</fx.platform>
      </properties>
    </profile>
  </profiles>
</project>
