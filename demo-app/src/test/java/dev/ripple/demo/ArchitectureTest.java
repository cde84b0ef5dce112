package dev.ripple.demo;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses DEMO = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ripple.demo");

    @Test
    void theSheetAndTheCommandLineKnowNoJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage("..demo.sheet..", "..demo.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "atlantafx..", "dev.ripple.fx..", "..demo.ui..")
                .check(DEMO);
    }

    @Test
    void theGalleryAndTheScenesKnowNoSheet() {
        noClasses()
                .that()
                .resideInAnyPackage("..demo.gallery..", "..demo.scenes..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..demo.sheet..", "..demo.ui..", "..demo.cli..")
                .check(DEMO);
    }

    @Test
    void ofTheGalleryOnlyTheViewsAndTheWindowNeedAToolkit() {
        noClasses()
                .that()
                .resideInAPackage("..demo.gallery..")
                .and()
                .haveNameNotMatching(".*(View|Controls|\\.Gallery).*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.application..")
                .check(DEMO);
    }

    @Test
    void arrowsPointDown() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("front")
                .definedBy("..demo.ui..", "..demo.cli..", "..demo.gallery..")
                .layer("files")
                .definedBy("..sheet.files..")
                .layer("model")
                .definedBy("..sheet.model..")
                .layer("book")
                .definedBy("..sheet.book..")
                .layer("functions")
                .definedBy("..sheet.functions..")
                .layer("formula")
                .definedBy("..sheet.formula..")
                .layer("value")
                .definedBy("..sheet.value..")
                .whereLayer("front")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("files")
                .mayOnlyBeAccessedByLayers("front")
                .whereLayer("model")
                .mayOnlyBeAccessedByLayers("front", "files")
                .whereLayer("functions")
                .mayOnlyAccessLayers("formula", "value")
                .whereLayer("formula")
                .mayOnlyAccessLayers("value")
                .whereLayer("value")
                .mayNotAccessAnyLayer()
                .check(DEMO);
    }

    @Test
    void ofTheSheetOnlyTheModelKnowsSignals() {
        noClasses()
                .that()
                .resideInAPackage("..demo.sheet..")
                .and()
                .resideOutsideOfPackage("..sheet.model..")
                .and()
                .doNotHaveSimpleName("Checkpoints")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.ripple.signals..")
                .check(DEMO);
    }

    @Test
    void onlyTheLibrariesPublicPackagesAreUsed() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.ripple..internal..")
                .check(DEMO);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.ripple.demo.(**)").should().beFreeOfCycles().check(DEMO);
    }
}
