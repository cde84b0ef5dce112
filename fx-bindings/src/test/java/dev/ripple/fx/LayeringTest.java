package dev.ripple.fx;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Fx.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.ripple.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void theAdapterUsesOnlyWhatTheCoreExports() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.ripple.signals.engine", "dev.ripple.signals.internal", "..persistent")
                .check(MAIN);
    }
}
