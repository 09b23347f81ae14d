import type { Signature } from "../../signature.js";

export const TEMPLATES: readonly Signature[] = [
  { id: "view-component", name: "ViewComponent", category: "frontend", packages: { gem: ["view_component"] } },
  {
    id: "haml",
    name: "Haml",
    category: "frontend",
    packages: { gem: ["haml"] },
    companions: { gem: ["haml-rails", "hamlit"] },
  },
  {
    id: "twig",
    name: "Twig",
    category: "frontend",
    packages: { composer: ["twig/twig"] },
    companions: { composer: ["symfony/twig-bundle", "slim/twig-view"] },
    fileTypes: ["*.twig"],
  },
  { id: "blade", name: "Blade", category: "frontend", fileTypes: ["*.blade.php"] },
  {
    id: "thymeleaf",
    name: "Thymeleaf",
    category: "frontend",
    packages: { maven: ["org.thymeleaf:*"] },
    companions: { maven: ["org.springframework.boot:spring-boot-starter-thymeleaf"] },
  },
  {
    id: "jinja",
    name: "Jinja",
    category: "frontend",
    packages: { pypi: ["jinja2"] },
    companions: { pypi: ["django-jinja", "pyramid-jinja2", "aiohttp-jinja2"] },
  },
  {
    id: "handlebars",
    name: "Handlebars",
    category: "frontend",
    packages: { npm: ["handlebars"] },
    companions: { npm: ["express-handlebars", "hbs"], maven: ["com.github.jknack:handlebars"] },
  },
  { id: "pug", name: "Pug", category: "frontend", packages: { npm: ["pug"] } },
  { id: "ejs", name: "EJS", category: "frontend", packages: { npm: ["ejs"] } },
  { id: "askama", name: "Askama", category: "frontend", packages: { cargo: ["askama"] } },
  { id: "template-toolkit", name: "Template Toolkit", category: "frontend", packages: { cpan: ["Template"] } },
];
